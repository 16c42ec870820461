// Which browsers the scripts find, install or leave out on each system.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Machine, ROOT, UNIX } from "./machine.mjs";

const DRIVER = { "bin/WebKitWebDriver": "" };
const CHROMIUMS = { chromium: { "bin/chromium": "" }, "chromium-headless-shell": { "bin/chromium-headless-shell": "" } };
const XVFB = { xvfb: { "bin/xvfb-run": "" } };
const SNAP_FIREFOX = { "snap/bin/firefox": "", "snap/bin/geckodriver": "", "snap/firefox/current/usr/lib/firefox/firefox": "" };
const SNAP_CHOICE = { FIREFOX: "~/snap/firefox/current/usr/lib/firefox/firefox", GECKODRIVER: "~/snap/bin/geckodriver" };
const UPDATE = "apt-get update -qq";
const install = (packages) => `apt-get install -qq -y ${packages}`;
const wrapper = (machine, snap) => `exec "${machine.path(`snap/bin/${snap}`)}" "$@"`;

function machineWith(context, system, ...programs) {
  const machine = new Machine(context, system);
  for (const name of ["bin/node", ...programs]) machine.program(name);
  return machine;
}

function expect(result, asked, exported = {}) {
  assert.equal(result.status, 0, result.said);
  assert.deepEqual({ asked: result.asked, exported: result.exported }, { asked, exported });
}

test("Debian gets all three from apt, once", UNIX, (context) => {
  const machine = machineWith(context, "linux", "bin/geckodriver");
  machine.apt({ ...CHROMIUMS, "firefox-esr": { "bin/firefox-esr": "" }, "webkit2gtk-driver": DRIVER, ...XVFB });
  const exported = { CHROMIUM: "~/bin/chromium-headless-shell", FIREFOX: "~/bin/firefox-esr" };
  const call = () => machine.call("need_chromium; need_engines; say_left_out");
  expect(call(), ["chromium-headless-shell", "firefox-esr", "webkit2gtk-driver xvfb xauth"].flatMap((names) => [UPDATE, install(names)]), exported);
  const again = call();
  expect(again, [], exported);
  assert.equal(again.said, "");
});

test("the whole of Chromium will do where there is no headless shell", UNIX, (context) => {
  const machine = machineWith(context, "linux");
  machine.apt({ chromium: CHROMIUMS.chromium });
  expect(machine.call("need_chromium"), [UPDATE, install("chromium")], { CHROMIUM: "~/bin/chromium" });
  machine.program("bin/chromium-headless-shell");
  expect(machine.call("need_chromium"), [], { CHROMIUM: "~/bin/chromium-headless-shell" });
});

test("WebKit's driver is installed under its newer name, with sudo for a user", UNIX, (context) => {
  const machine = machineWith(context, "linux");
  machine.apt({ "webkitgtk-webdriver": DRIVER, ...XVFB });
  machine.program("bin/id", "echo 1000");
  machine.recorder("bin/sudo", 'exec "$@"');
  const request = install("webkitgtk-webdriver xvfb xauth");
  expect(machine.call("need_webkit"), [`sudo ${UPDATE}`, UPDATE, `sudo env DEBIAN_FRONTEND=noninteractive ${request}`, request]);
});

test("with apt, an engine that fails to install or is not offered stops the script", UNIX, (context) => {
  for (const packages of [{}, { "firefox-esr": { "bin/firefox-esr": "" }, "webkit2gtk-driver": DRIVER, ...XVFB }]) {
    const machine = machineWith(context, "linux");
    machine.apt(packages, { isBroken: true });
    for (const [need, name] of [["need_firefox", "Firefox"], ["need_webkit", "WebKit"]]) {
      const { status, said } = machine.call(need);
      assert.equal(status, 1);
      assert.match(said, new RegExp(`error: Could not install ${name}`));
    }
  }
});

test("Ubuntu's Firefox is the program inside the snap, with the snap's driver", UNIX, (context) => {
  const machine = machineWith(context, "linux");
  machine.apt({ firefox: { "bin/firefox": wrapper(machine, "firefox"), ...SNAP_FIREFOX } });
  expect(machine.call("need_firefox"), [UPDATE, install("firefox")], SNAP_CHOICE);
  for (const choice of ["bin/firefox", ...Object.keys(SNAP_FIREFOX).filter((path) => path.endsWith("firefox"))]) {
    machine.env.SENET_FIREFOX = machine.path(choice);
    expect(machine.call("need_firefox"), [], SNAP_CHOICE);
  }
});

test("Ubuntu's script without its snap is no Firefox", UNIX, (context) => {
  const machine = machineWith(context, "linux", "bin/geckodriver");
  machine.apt({ firefox: { "bin/firefox": wrapper(machine, "firefox") } });
  const { status, said } = machine.call("need_firefox");
  assert.equal(status, 1);
  assert.match(said, /Could not install Firefox/);
});

test("a Firefox outside the snap does not get the snap's driver", UNIX, (context) => {
  const machine = machineWith(context, "linux", "bin/firefox", ...Object.keys(SNAP_FIREFOX));
  machine.env.PATH += `:${machine.path("snap/bin")}`;
  machine.serve("geckodriver");
  const { stdout, exported } = machine.call("need_firefox; command -v geckodriver");
  assert.deepEqual(exported, { FIREFOX: "~/bin/firefox" });
  assert.equal(stdout.split("\n")[0], machine.path("tools/bin/geckodriver"));
});

test("Ubuntu's snap of Chromium is passed over for Playwright's download, once", UNIX, (context) => {
  const machine = machineWith(context, "linux", "snap/bin/chromium");
  machine.env.PATH += `:${machine.path("snap/bin")}`;
  machine.program("bin/chromium-browser", wrapper(machine, "chromium"));
  machine.program("bin/node", 'echo "$HOME/playwright/chrome"');
  machine.apt({});
  expect(machine.call("need_chromium"), [UPDATE, "playwright-core install chromium --with-deps"]);
  machine.program("playwright/chrome");
  expect(machine.call("need_chromium"), []);
});

test("without Chrome, macOS and Windows get Playwright's download", UNIX, (context) => {
  for (const system of ["mac", "windows"]) expect(machineWith(context, system).call("need_chromium"), ["playwright-core install chromium"]);
});

test("browsers are found in their usual folders, and the user's choice comes first", UNIX, (context) => {
  const mac = ["Google Chrome.app/Contents/MacOS/Google Chrome", "Firefox.app/Contents/MacOS/firefox"];
  const windows = ["Google/Chrome/Application/chrome.exe", "Mozilla Firefox/firefox.exe"];
  for (const [system, drive, folders, [chrome, firefox]] of [
    ["mac", "~", ["Shared", "Applications"], mac],
    ["windows", "C:", ["Program Files", "Program Files (x86)", "Local"], windows],
  ]) {
    for (const folder of folders) {
      const machine = machineWith(context, system, "bin/geckodriver", "mine", `${folder}/${chrome}`, `${folder}/${firefox}`);
      expect(machine.call("need_chromium; need_firefox"), [], { CHROMIUM: `${drive}/${folder}/${chrome}`, FIREFOX: `${drive}/${folder}/${firefox}` });
      machine.env.SENET_CHROMIUM = machine.env.SENET_FIREFOX = machine.path("mine");
      expect(machine.call("need_chromium; need_firefox"), [], { CHROMIUM: `${drive}/mine`, FIREFOX: `${drive}/mine` });
    }
  }
});

/** A machine on which every check of scripts/test passes. */
function readyForTests(context, system) {
  const machine = machineWith(context, system, "bin/npm", "bin/actionlint", "bin/google-chrome", "bin/geckodriver", "project/scripts/build");
  for (const name of ["eslint", "tsc"]) machine.program(`project/tests/browser/node_modules/.bin/${name}`);
  machine.recorder(system === "windows" ? "tools/python/Scripts/python.exe" : "tools/python/bin/python");
  machine.recorder("bin/node", 'echo v22.0.0; echo "$SENET_LEFT_OUT" >"$HOME/told"; echo "$SENET_QUICK" >"$HOME/quick"');
  return machine;
}

for (const [system, reason] of [["mac", "its driver needs Linux"], ["windows", "its driver needs Linux"], ["linux", "it needs WebKitWebDriver and xvfb-run on PATH, and there is no apt to install them"]]) {
  test(`scripts/test --all on ${system} runs without WebKit, and says so first and last`, UNIX, (context) => {
    const machine = readyForTests(context, system);
    machine.program("bin/firefox");
    const { status, said, asked, stdout } = machine.run("scripts/test --all >/dev/null && cat ~/told");
    const sentence = `WebKit is left out: ${reason}.`;
    assert.equal(status, 0, said);
    assert.ok(said.includes(`==> ${sentence}\n==> Format and lint\n`), said);
    assert.ok(said.endsWith(`==> Browser tests\n==> ${sentence}\n`), said);
    assert.equal(stdout, `${sentence}\n`);
    assert.deepEqual(asked.filter((line) => line.startsWith("node --test")).map((line) => line.split(" ").at(-1)), ["tests/scripts/*.test.mjs", "tests/browser/*.test.js"]);
  });
}

test("scripts/test installs and runs what is slow only with --all, and says so", UNIX, (context) => {
  const machine = readyForTests(context, "linux");
  machine.apt({ "firefox-esr": { "bin/firefox-esr": "" }, "webkit2gtk-driver": DRIVER, ...XVFB });
  const slowSteps = ({ asked }) => ["firefox-esr", "webkit2gtk", "nostr_relay", "--ignored", "clippy --locked --manifest-path tests/fuzz"].map((step) => asked.join().includes(step));

  const quick = machine.run("scripts/test >/dev/null && cat ~/quick");
  assert.deepEqual([quick.stdout, slowSteps(quick)], ["1\n", Array(5).fill(false)], quick.said);
  assert.match(quick.said, /are left to scripts\/test --all\.\n$/);
  const all = machine.run("SENET_QUICK=1 scripts/test --all >/dev/null && cat ~/quick");
  assert.deepEqual([all.stdout, slowSteps(all)], ["\n", Array(5).fill(true)], all.said);
});

test("scripts/test and scripts/bench refuse an unknown argument before they do anything", UNIX, (context) => {
  const machine = readyForTests(context, "linux");
  for (const command of ["scripts/test --al", "scripts/test --all lint", "scripts/bench --pages", "scripts/bench one two"]) {
    const { status, said, asked } = machine.run(command);
    assert.deepEqual([status, asked], [1, []], command);
    assert.match(said, new RegExp(`^error: .*${command.split(" ").at(-1)}`));
  }
});

test("a long scenario is reported as left to --all", () => {
  const script = `(await import("./tests/browser/support/suite.js")).longScenario("slow", () => {});`;
  const { stdout } = spawnSync(process.execPath, ["--test-reporter=tap", "--input-type=module", "-e", script], { cwd: ROOT, env: { SENET_QUICK: "1" }, encoding: "utf8" });
  assert.match(stdout, /^ok 1 - slow # SKIP left to scripts\/test --all$/m);
});

test("a failed check still fails, and still names what was left out", UNIX, (context) => {
  const machine = readyForTests(context, "windows");
  machine.program("bin/actionlint", "exit 3");
  const { status, said } = machine.run("scripts/test --all");
  assert.equal(status, 3);
  assert.match(said, /lint\n==> Firefox is left out: it was not found.*\n==> WebKit is left out.*\n$/);
});

test("SENET_ENGINES leaves engines out aloud, and insists on those that it names", UNIX, (context) => {
  const machine = machineWith(context, "mac");
  machine.env.SENET_ENGINES = "";
  assert.equal(machine.call("need_engines; say_left_out").said, ["Firefox", "WebKit"].map((name) => `==> ${name} is left out: SENET_ENGINES does not name it.\n`).join(""));
  machine.env.SENET_ENGINES = "webkit";
  const { status, said } = machine.call("need_engines");
  assert.deepEqual([status, said], [1, "error: SENET_ENGINES asks for WebKit, but its driver needs Linux.\n"]);
});

test("the engine test reports what was left out as skipped, with the reason", UNIX, (context) => {
  const machine = machineWith(context, "mac");
  const SENET_LEFT_OUT = machine.run('source scripts/lib/tools.sh; APPLICATIONS=$HOME; need_engines; echo "$SENET_LEFT_OUT"').stdout;
  const { stdout } = spawnSync(process.execPath, ["--test-reporter=tap", "tests/browser/engines.test.js"], { cwd: ROOT, env: { PATH: machine.env.PATH, SENET_LEFT_OUT }, encoding: "utf8" });
  assert.match(stdout, /^ok 1 - firefox .* # SKIP Firefox is left out: it was not found/m);
  assert.match(stdout, /^ok 2 - webkit .* # SKIP WebKit is left out: its driver needs Linux/m);
});

// The makers' downloads that the scripts ask for on each system, and what they do with them.
import assert from "node:assert/strict";
import { existsSync, lstatSync } from "node:fs";
import { test } from "node:test";
import { Machine, SYSTEMS, UNIX } from "./machine.mjs";

const release = (project, tag, start) => `https://github.com/${project}/releases/download/${tag}/${start}`;

/** `ends` are for Linux on x86-64 and on Arm, macOS on Intel and on Arm, and Windows. */
const TOOLS = [
  {
    need: "need_trunk", program: "trunk", start: release("trunk-rs/trunk", "v0.21.14", "trunk-"),
    ends: ["x86_64-unknown-linux-gnu.tar.gz", "aarch64-unknown-linux-gnu.tar.gz", "x86_64-apple-darwin.tar.gz", "aarch64-apple-darwin.tar.gz", "x86_64-pc-windows-msvc.zip"],
  },
  {
    need: "need_wasm_bindgen", program: "wasm-bindgen", start: release("wasm-bindgen/wasm-bindgen", "0.2.999", "wasm-bindgen-0.2.999-"),
    ends: ["x86_64-unknown-linux-musl.tar.gz", "aarch64-unknown-linux-gnu.tar.gz", "x86_64-apple-darwin.tar.gz", "aarch64-apple-darwin.tar.gz", "x86_64-pc-windows-msvc.tar.gz"],
  },
  {
    need: "need_wasm_opt", program: "wasm-opt", start: release("WebAssembly/binaryen", "version_121", "binaryen-version_121-"),
    ends: ["x86_64-linux.tar.gz", "aarch64-linux.tar.gz", "x86_64-macos.tar.gz", "arm64-macos.tar.gz", "x86_64-windows.tar.gz"],
  },
  {
    need: "need_actionlint", program: "actionlint", start: release("rhysd/actionlint", "v1.7.12", "actionlint_1.7.12_"),
    ends: ["linux_amd64.tar.gz", "linux_arm64.tar.gz", "darwin_amd64.tar.gz", "darwin_arm64.tar.gz", "windows_amd64.zip"],
  },
  {
    need: "need_geckodriver", program: "geckodriver", start: release("mozilla/geckodriver", "v0.37.1", "geckodriver-v0.37.1-"),
    ends: ["linux64.tar.gz", "linux-aarch64.tar.gz", "macos.tar.gz", "macos-aarch64.tar.gz", "win64.zip"],
  },
];
const NODE = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win-x64"];
const COLUMN = { linux: 0, linuxArm: 1, macIntel: 2, mac: 3, windows: 4, windowsGnu: 4, windowsArm: 4 };

for (const system of Object.keys(SYSTEMS)) {
  const isWindows = system.startsWith("windows");

  test(`${system} gets each tool from its maker's release`, UNIX, (context) => {
    const machine = new Machine(context, system);
    const files = TOOLS.map(({ program }) => (isWindows ? `${program}.exe` : program));
    machine.serve(...files.map((file) => `folder/${file}`));
    const { status, said, asked } = machine.call(TOOLS.map(({ need }) => need).join("; "));
    assert.equal(status, 0, said);
    assert.deepEqual(asked, TOOLS.map(({ start, ends }) => `curl ${start}${ends[COLUMN[system]]}`));
    for (const file of files) assert.equal(lstatSync(machine.path(`tools/bin/${file}`)).isSymbolicLink(), !isWindows, file);
  });

  test(`${system} gets Node.js with npm`, UNIX, (context) => {
    const machine = new Machine(context, system);
    const name = `node-v22.12.0-${NODE[COLUMN[system]]}`;
    const files = isWindows ? ["node.exe", "npm", "node_modules/npm/bin/npm-cli.js"] : ["node", "npm"];
    machine.serve(...files.map((file) => `${name}/${isWindows ? "" : "bin/"}${file}`));
    const { status, said, asked } = machine.call("need_node; npm");
    assert.equal(status, 0, said);
    assert.deepEqual(asked, [`curl https://nodejs.org/dist/v22.12.0/${name}.${isWindows ? "zip" : "tar.gz"}`]);
    for (const file of files) assert.ok(existsSync(machine.path(`tools/bin/${file}`)), file);
  });
}

test("a failed download is compiled instead, or stops the script", UNIX, (context) => {
  const machine = new Machine(context, "mac");
  machine.serve();
  assert.equal(machine.call("need_trunk").asked.at(-1), `cargo install --quiet --force --root ${machine.path("tools")} trunk --version 0.21.14 --locked`);
  for (const need of ["need_wasm_opt", "need_actionlint", "need_node"]) {
    const { status, said } = machine.call(need);
    assert.equal(status, 1, need);
    assert.match(said, /error: Could not install/);
  }
});

test("wasm-bindgen is compiled without optimisation, and the game after it is not", UNIX, (context) => {
  const machine = new Machine(context, "linux");
  machine.serve();
  machine.program("bin/cargo", 'echo "level $CARGO_PROFILE_RELEASE_OPT_LEVEL: $*" >>"$HOME/asked"');
  const [install, build] = machine.call("need_wasm_bindgen; cargo build").asked.slice(-2);
  assert.match(install, /^level 0: install .* wasm-bindgen-cli --version 0\.2\.999 .*--no-default-features$/);
  assert.equal(build, "level : build");
});

test("micromamba comes first, except on Windows", UNIX, (context) => {
  for (const [system, way] of [["mac", "micromamba"], ["windows", "curl"]]) {
    const machine = new Machine(context, system);
    machine.recorder("bin/micromamba");
    machine.serve("trunk.exe");
    assert.deepEqual(machine.call("need_trunk").asked.map((line) => line.split(" ")[0]), [way]);
  }
});

test("scripts/play installs only what is missing or too old, and serves", UNIX, (context) => {
  const machine = new Machine(context, "mac");
  machine.program("bin/wasm-bindgen", "echo wasm-bindgen 0.2.999");
  machine.program("bin/trunk", "echo trunk 0.9.0");
  machine.serve("trunk");
  machine.recorder("served/trunk", "echo trunk 0.21.14");
  const run = () => machine.run("scripts/play --open").asked.filter((line) => line !== "trunk --version");
  assert.deepEqual(run(), [`curl ${TOOLS[0].start}aarch64-apple-darwin.tar.gz`, "trunk serve --open"]);
  assert.deepEqual(run(), ["trunk serve --open"]);
});

// Real relays on loopback, of two makes, and the steps of a game against a friend.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { eventually, freePort, stopWithChildren } from "./webdriver.js";

const SCRIPT = fileURLToPath(new URL("../../../scripts/lib/relay.py", import.meta.url));
const IS_WINDOWS = process.platform === "win32";

const MAKES = {
  rust: (port, folder, rate) => [SCRIPT, "--port", port, "--folder", folder, "--rate", rate],
  python(port, folder) {
    const storage = { "sqlalchemy.url": `sqlite+aiosqlite:///${join(folder, "events.sqlite3")}`, validators: ["is_not_too_large", "is_signed", "is_recent"].map((name) => `nostr_relay.validators.${name}`) };
    writeFileSync(join(folder, "relay.yaml"), JSON.stringify({ storage, gunicorn: { bind: `127.0.0.1:${port}`, workers: 1, graceful_timeout: 1 } }));
    return ["-c", "from nostr_relay.cli import main; main()", "-c", join(folder, "relay.yaml"), "serve"];
  },
};

const answers = (port) => fetch(`http://127.0.0.1:${port}`).then(() => true, (error) => error.cause?.code !== "ECONNREFUSED");

/** Starts a relay. It can be stopped, wiped, and started again at the same address. */
export async function startRelay(make = "rust") {
  if (!process.env.SENET_PYTHON) throw new Error("SENET_PYTHON must name a Python with the relays in it. scripts/test sets it.");
  const port = await freePort();
  let folder = mkdtempSync(join(tmpdir(), "senet-relay-"));
  let child;
  const relay = {
    port,
    address: `ws://127.0.0.1:${port}`,
    async start(rate = 6000) {
      const flags = MAKES[IS_WINDOWS ? "rust" : make](String(port), folder, String(rate));
      child = spawn(process.env.SENET_PYTHON, flags, { stdio: "ignore", detached: !IS_WINDOWS, cwd: folder });
      await eventually(() => answers(port), `the ${make} relay`);
      return relay;
    },
    async stop() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      stopWithChildren(child.pid);
      await once(child, "exit");
    },
    async wipe() {
      await relay.end();
      folder = mkdtempSync(join(tmpdir(), "senet-relay-"));
      return relay.start();
    },
    async end() {
      await relay.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return relay.start();
}

/** A way to a relay that delays each direction by so many milliseconds. While `isSilent`, it passes nothing on. */
export async function startLine(relay, delay = 0) {
  const line = { isSilent: false };
  const sockets = new Set();
  const pass = (from, to) => {
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => line.isSilent || setTimeout(() => to.write(bytes), delay));
    from.on("error", () => {}).on("close", () => line.isSilent || to.destroy());
  };
  const server = createServer((near) => {
    const far = connect(relay.port, "127.0.0.1");
    pass(near, far);
    pass(far, near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const end = () => [server.close(), sockets.forEach((socket) => socket.destroy())];
  return Object.assign(line, { address: `ws://127.0.0.1:${server.address().port}`, end });
}

/** Runs in the page: plays the person's turn, if it is one, and returns the state after it. */
export async function takeTurn() {
  const isOwn = ({ phase, seats, position }) => phase !== "over" && seats[position.turn] === "person";
  for (let state = window.senet.state(); state.busy || isOwn(state); state = window.senet.state()) {
    if (!state.busy) document.querySelector(state.phase === "throw" ? "#throw" : `[data-square="${state.moves.at(-1).from}"]`).click();
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  return window.senet.state();
}

/** Runs in the page: whether the person is to play, or the game is over. */
export function isDue() {
  const { phase, seats, position, busy } = window.senet?.state() ?? { busy: true };
  return !busy && (phase === "over" || (seats[position.turn] === "person" && !document.title.startsWith("Senet")));
}

export const due = (tab, timeout = 45_000) => tab.page.waitForFunction(isDue, null, { polling: 10, timeout });

export const turn = (tab) => due(tab).then(() => tab.page.evaluate(takeTurn));

export const moves = async (tab) => (await tab.record()).split("Moves:")[1];

/** Waits until the table says this of the last turn. */
export const says = (tab, text) => tab.page.locator("#tag", { hasText: text }).waitFor({ timeout: 45_000 });

/** The link that the friend's dialog or the private link's gives. */
export async function linkOf(tab) {
  await tab.page.locator("#friend-link textarea").waitFor({ state: "attached" });
  return tab.page.inputValue("#friend-link textarea");
}

export async function open(tab, link) {
  await tab.page.goto(link);
  return tab.ready();
}

/** The settings under which a test can take turns in order: with forced play, a whole turn may pass by itself. */
export const BY_HAND = "speed=instant&forced=off";

/** Ada invites by script and Ben joins, both to play `BY_HAND`. Returns the invitation. */
export async function sitDown(ada, ben, rules = "classic&pieces=3") {
  await Promise.all([ada, ben].map((tab) => tab.visit(BY_HAND)));
  const link = await ada.page.evaluate((name) => window.senet.invite({ rules: name, name: "Ada" }), rules);
  await open(ben, link);
  await ben.page.fill("#own-name", "Ben");
  await ben.page.click("#join");
  await ben.page.locator("#invitation").waitFor({ state: "detached" });
  return link;
}

export async function playRounds(rounds, ...tabs) {
  for (let state, round = 0; round < rounds && state?.phase !== "over"; round++) {
    for (const tab of tabs) state = await turn(tab);
  }
  await due(tabs[0]);
}

/** Each player takes their turns as they come, to the end of the game. */
export function playToEnd(...tabs) {
  return Promise.all(tabs.map(async (tab) => {
    while ((await turn(tab)).phase !== "over");
  }));
}

/** A socket that fails is no fault where a test has stopped its relay. */
export function expectDeadRelays(...tabs) {
  for (const tab of tabs) tab.problems = tab.problems.filter((problem) => !problem.startsWith("WebSocket connection to 'ws://127.0.0.1:"));
}

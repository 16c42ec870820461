// scripts/check-relays, against real and mock relays on loopback.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { forgets, refuses, startMockRelay } from "./support/mock-relay.js";
import { startLine, startRelay } from "./support/relays.js";
import { LEFT_TO_ALL } from "./support/suite.js";
import { freePort } from "./support/webdriver.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const WORKS = /^works \(\d+\.\d\d s\)$/;
const NOT_GIVEN_BACK = "says OK but does not give it back";

function run(program, words, variables, cwd = ROOT) {
  const options = { cwd, env: { ...process.env, ...variables }, timeout: 60_000 };
  return new Promise((resolve) => {
    const child = execFile(program, words, options, (_, output, errors) => resolve({ status: child.exitCode, output, errors }));
  });
}

/** Checks these relays. SENET_RELAYS is always on loopback, so that no fault can lead to the public ones. */
async function check(relays, ...flags) {
  const addresses = relays.map((relay) => relay.address);
  const words = ["-B", "scripts/lib/check_relays.py", ...addresses, ...flags];
  const result = await run(process.env.SENET_PYTHON, words, { SENET_RELAYS: `ws://127.0.0.1:${await freePort()}` });
  const lines = result.output.split(/\r?\n/).slice(0, -1).map((line) => line.match(/^(\S+) +(.*)$/s));
  if (result.status !== 2) {
    assert.equal(result.errors, "");
    assert.deepEqual(lines.map((line) => line[1]), addresses);
  }
  return { ...result, verdicts: lines.map((line) => line[2]) };
}

/** What the command would check. Only the list's reader is loaded, which connects to nothing. */
async function listed(variable, folder = ROOT) {
  const code = "import relay_list\ntry: print(*relay_list.chosen([]))\nexcept relay_list.BadList as cause: print(cause)";
  const variables = { SENET_RELAYS: variable, PYTHONPATH: join(ROOT, "scripts/lib") };
  const { output, errors } = await run(process.env.SENET_PYTHON, ["-B", "-c", code], variables, folder);
  assert.equal(errors, "");
  return output.trim();
}

async function forTest(t, starting) {
  const relay = await starting;
  t.after(() => relay.end());
  return relay;
}

const mocks = (t, ...answers) => Promise.all(answers.map((answer) => forTest(t, startMockRelay(answer))));

/** The answer of a relay that takes an event, and answers a request with `give(name, event)`. */
function takes(give = (name, event) => [["EVENT", name, event], ["EOSE", name]], verdict = [true, ""]) {
  let kept;
  return ([type, subject]) => {
    if (type === "REQ") return give(subject, kept);
    if (type !== "EVENT") return [];
    kept = subject;
    return [["OK", subject.id, ...verdict]];
  };
}

test("the script checks the relays of SENET_RELAYS, and a real relay works", async (t) => {
  const relay = await forTest(t, startRelay());
  const { status, output } = await run("bash", ["scripts/check-relays"], { SENET_RELAYS: relay.address });
  assert.equal(output.trim().replace(/\d+\.\d\d s/, "TIME"), `${relay.address}  works (TIME)`);
  assert.equal(status, 0);
});

test("the second make of relay works", { skip: LEFT_TO_ALL }, async (t) => {
  const { status, verdicts } = await check([await forTest(t, startRelay("python"))]);
  assert.match(verdicts[0], WORKS);
  assert.equal(status, 0);
});

test("a slow line works, and its time is given", async (t) => {
  const line = await forTest(t, startLine(await forTest(t, startRelay()), 200));
  const { status, verdicts } = await check([line]);
  // Two handshakes, the event and the request each go there and back.
  assert.ok(parseFloat(verdicts[0].replace("works (", "")) >= 1.6, verdicts[0]);
  assert.equal(status, 0);
});

test("the event is shaped like the largest turn, and is asked for as the page asks, on a second connection", async (t) => {
  const source = readFileSync(join(ROOT, "src/online/signed_turn.rs"), "utf8");
  const constant = (name) => Number(source.match(new RegExp(`const ${name}: \\w+ = (\\d+);`))[1]);
  const sockets = new Set();
  const answer = takes();
  const [relay, other] = await mocks(t, (message, socket) => sockets.add(socket) && answer(message), takes());
  assert.equal((await check([relay, other])).status, 0);

  const [[, event], [, , ...filters]] = relay.heard;
  const [[, topic], [, expiry]] = event.tags;
  assert.equal(event.kind, constant("KIND"));
  assert.match(event.content, /^[A-Z2-7]+$/);
  assert.equal(event.content.length, constant("LARGEST_TURN") * 8 / 5);
  assert.deepEqual(event.tags.map(([name]) => name), ["d", "expiration"]);
  assert.match(topic, /^[0-9a-f]{64}$/);
  assert.ok(Math.abs(expiry - event.created_at - 600) <= 2);
  assert.notEqual(event.pubkey, other.heard[0][1].pubkey);
  const friend = filters[0].authors.find((key) => key !== event.pubkey);
  filters[0].authors.sort();
  assert.deepEqual(filters, [{ kinds: [event.kind], "#d": [topic], authors: [event.pubkey, friend].sort() }]);
  assert.equal(sockets.size, 2);
});

test("a refusal gives the relay's reason, and fails the check though another relay works", async (t) => {
  const reasons = ["blocked: kind not allowed", "pow: 28 bits needed", "auth-required: members only", "rate-limited: slow down"];
  const { status, verdicts } = await check(await mocks(t, ...reasons.map(refuses), refuses(""), takes()));
  assert.match(verdicts.pop(), WORKS);
  assert.deepEqual(verdicts, [...reasons.map((reason) => `refuses: ${reason}`), "refuses"]);
  assert.equal(status, 1);
});

test("a reason is one short line, with nothing in it that a terminal obeys", async (t) => {
  const { verdicts } = await check(await mocks(t, refuses("a\x1b[2Jb\r\nc\x9bd\u202ee\x07"), refuses("x".repeat(5000))));
  assert.deepEqual(verdicts, ["refuses: a?[2Jb??c?d?e?", `refuses: ${"x".repeat(200)}...`]);
});

test("an OK is not enough: the same event must come back", async (t) => {
  const changes = takes((name, event) => [["EVENT", name, { ...event, content: event.content.slice(8) }], ["EOSE", name]]);
  const closes = takes((name) => [["CLOSED", name, "auth-required: members only"]]);
  const { status, verdicts } = await check(await mocks(t, forgets, changes, closes));
  assert.deepEqual(verdicts, [NOT_GIVEN_BACK, NOT_GIVEN_BACK, `${NOT_GIVEN_BACK}: auth-required: members only`]);
  assert.equal(status, 1);
});

test("a relay works though it greets, calls the event a duplicate, or finds it only when asked again", async (t) => {
  let asked = 0;
  const answer = takes();
  const greets = (message) => [["NOTICE", "welcome"], ["AUTH", "challenge"], ["NONSENSE"], ...answer(message)];
  const isLate = takes((name, event) => (asked++ ? [["EVENT", name, event]] : [["EOSE", name]]));
  const { status, verdicts } = await check(await mocks(t, greets, takes(undefined, [false, "duplicate: have it"]), isLate));
  for (const verdict of verdicts) assert.match(verdict, WORKS);
  assert.equal(status, 0);
});

test("relays that do not answer are waited for side by side, until the limit", async (t) => {
  const server = createServer((socket) => socket.on("error", () => {}).resume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  const noHandshake = { address: `ws://127.0.0.1:${server.address().port}` };
  const isTooLate = (message) => sleep(4000).then(() => forgets(message));
  const hangsUp = (_, socket) => socket.terminate();
  const relays = await mocks(t, () => [], isTooLate, hangsUp, () => [["NOTICE", "too large"]], takes(() => []));

  const start = Date.now();
  const { status, verdicts } = await check([noHandshake, ...relays], "--seconds", "3");
  assert.ok(Date.now() - start < 12_000, "one after another, they would take 18 s");
  const nothing = "no answer: nothing within 3 s";
  assert.deepEqual(verdicts, [nothing, nothing, nothing, nothing, `${nothing}, only the notice: too large`, `${NOT_GIVEN_BACK}: nothing within 3 s`]);
  assert.equal(status, 1);
});

test("a closed port, a port that cannot be, and a relay without TLS give no answer, with the cause", async (t) => {
  const [plain] = await mocks(t, takes());
  const addresses = [`ws://127.0.0.1:${await freePort()}`, "ws://127.0.0.1:99999", `wss://127.0.0.1:${plain.port}`];
  const { status, verdicts } = await check(addresses.map((address) => ({ address })));
  assert.match(verdicts[0], /^no answer: \w.*refused/);
  assert.match(verdicts[1], /^no answer: .*port/);
  assert.match(verdicts[2], /^no answer: (?!nothing)./);
  assert.equal(status, 1);
});

test("a bad address or limit stops the command before it connects", async (t) => {
  const [relay] = await mocks(t, takes());
  const badAddress = await check([relay, { address: `http://127.0.0.1:${relay.port}` }]);
  assert.match(badAddress.errors, /the command must list addresses such as wss:\/\/relay\.example\.org, not http:/);
  const badLimit = await check([relay], "--seconds", "0");
  assert.match(badLimit.errors, /--seconds must be from 1 to 300/);
  assert.deepEqual([badAddress.status, badLimit.status, relay.heard], [2, 2, []]);
});

test("without SENET_RELAYS, the list is that of www/relays.txt", async () => {
  const addresses = readFileSync(join(ROOT, "www/relays.txt"), "utf8").match(/^wss:\S+/gm);
  assert.equal(await listed(undefined), addresses.join(" "));
});

test("a list is read as the build reads it", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "senet-list-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "www"));
  const saved = (bytes) => {
    writeFileSync(join(folder, "www/relays.txt"), bytes);
    return listed(undefined, folder);
  };
  const list = "\ufeff# Ours\r\nws://127.0.0.1:1, wss://127.0.0.1:2/a # not ws://127.0.0.1:9\r\n\r\n\tws://127.0.0.1:3";
  const addresses = "ws://127.0.0.1:1 wss://127.0.0.1:2/a ws://127.0.0.1:3";
  assert.equal(await saved(list), addresses);
  assert.equal(await listed(list), addresses);
  assert.match(await saved(Buffer.from(list, "utf16le")), /^www\/relays\.txt cannot be read as UTF-8/);
  assert.equal(await saved("# None\n"), "www/relays.txt lists no relays");
  assert.equal(await listed(""), "SENET_RELAYS lists no relays");
  for (const bad of ["127.0.0.1", "ws://", "ws:///a", "ws://127.0.0.1;a"]) {
    assert.equal(await listed(bad), `SENET_RELAYS must list addresses such as wss://relay.example.org, not ${bad}`);
  }
});

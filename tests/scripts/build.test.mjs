// `scripts/build --zip`, with the real Git and a Trunk that only copies a small site.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { Machine, UNIX } from "./machine.mjs";

const SITE = { "index.html": "one\r\ntwo\n".repeat(50), "release/1/table.wasm": "\0asm\n", "release/1/en.txt": "a\nb\n" };

function machineThatBuilds(context, folder) {
  const machine = new Machine(context, "linux");
  for (const name of ["git", "mktemp"]) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), machine.path(`bin/${name}`));
  }
  for (const [name, text] of Object.entries(SITE)) machine.write(`site/${name}`, text);
  machine.program("bin/wasm-bindgen", "echo 0.2.999");
  machine.program("bin/wasm-opt", "echo 999");
  machine.recorder("bin/trunk", `if [ "$1" = build ]; then cp -R "$HOME/site" "${folder}"; else echo 999; fi`);
  return machine;
}

/** The text of each file in a zip, by its name. */
function unzip(path) {
  const zip = readFileSync(path);
  const files = {};
  for (let header = 0; zip.toString("latin1", header, header + 4) === "PK\x03\x04"; ) {
    const nameEnd = header + 30 + zip.readUInt16LE(header + 26);
    const name = zip.toString("utf8", header + 30, nameEnd);
    const start = nameEnd + zip.readUInt16LE(header + 28);
    const bytes = zip.subarray(start, start + zip.readUInt32LE(header + 18));
    const isDeflated = zip.readUInt16LE(header + 8) === 8;
    if (!name.endsWith("/")) files[name] = (isDeflated ? inflateRawSync(bytes) : bytes).toString();
    header = start + bytes.length;
  }
  return files;
}

for (const [options, folder] of [["", "dist"], [" --dist out", "out"], [" --dist=out", "out"], [" -d out", "out"]]) {
  test(`--zip${options} packs the site byte for byte, however Git is set up`, UNIX, (context) => {
    const machine = machineThatBuilds(context, folder);
    machine.write(".gitconfig", "[core]\nautocrlf = true\n");
    machine.write(".config/git/ignore", "*.wasm\n");
    const { status, said, asked } = machine.run(`scripts/build --zip${options}`);
    assert.equal(status, 0, said);
    assert.equal(asked.at(-1), `trunk build --release --locked${options}`);
    const expected = Object.fromEntries(Object.entries(SITE).map(([name, text]) => [`senet/${name}`, text]));
    assert.deepEqual(unzip(machine.path("project/senet.zip")), expected);
  });
}

test("a plain build makes no zip", UNIX, (context) => {
  const machine = machineThatBuilds(context, "dist");
  assert.equal(machine.run("scripts/build").status, 0);
  assert.ok(existsSync(machine.path("project/dist/index.html")));
  assert.ok(!existsSync(machine.path("project/senet.zip")));
});

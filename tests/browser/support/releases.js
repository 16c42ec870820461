// Other releases of the site, made from the one in dist/.
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST } from "./server.js";

export const folderOf = (site) => readFileSync(join(site, "index.html"), "utf8").match(/data-folder="([^"]+)"/)[1];

export function emptySite() {
  const site = mkdtempSync(join(tmpdir(), "senet-"));
  process.once("exit", () => rmSync(site, { recursive: true }));
  return site;
}

/** A release whose folder has this name, and whose screens' styles tell it in the property `--release`. */
export function laterRelease(name) {
  const site = emptySite();
  const before = folderOf(DIST);
  const folder = `release/${name}/`;
  const edit = (file, change) => writeFileSync(join(site, file), change(readFileSync(join(site, file), "utf8")));
  const hash = (file) => `sha256-${createHash("sha256").update(readFileSync(join(site, file))).digest("base64")}`;
  cpSync(DIST, site, { recursive: true });
  renameSync(join(site, before), join(site, folder));
  appendFileSync(join(site, folder, "screens.css"), `html { --release: ${name}; }`);
  edit("index.html", (page) => page.replaceAll(before, folder));
  edit(`${folder}files.json`, (list) => JSON.stringify(JSON.parse(list).map(([, file, ...rest]) => [hash(folder + file), file, ...rest])));
  return site;
}

/** For a server's `intercept`: every connection fails, as with no network. */
export const unreachable = (name, response) => Boolean(response.destroy());

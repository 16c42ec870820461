// Serves the release build as GitHub Pages does: gzipped, cached for ten minutes, and only under a sub-path.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = process.env.SENET_DIST ?? fileURLToPath(new URL("../../../dist/", import.meta.url));
const BASE = "/games/senet/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const packed = new Map();

/** The page as if it had been built for these relays, so that no test can reach the public ones. */
function withRelays(page, relays) {
  const list = relays.join(" ");
  return page.replace(/<meta [^>]*name="?relays[^>]*>/, `<meta id=relays content="${list}">`)
    .replace(/connect-src 'self'[^;]*/, `connect-src 'self' ${list}`.trim());
}

function pack(path, relays) {
  const key = `${path} ${relays}`;
  if (!packed.has(key)) {
    const bytes = path.endsWith("index.html") ? withRelays(readFileSync(path, "utf8"), relays) : readFileSync(path);
    packed.set(key, { body: gzipSync(bytes), etag: `"${createHash("sha1").update(bytes).digest("hex")}"` });
  }
  return packed.get(key);
}

/**
 * A test may change the result's `sites`, the folder that each path serves; its `relays`; and its `intercept`, which
 * is given a file's name and the response, and returns true if it has dealt with the request.
 */
export async function serve() {
  if (!existsSync(join(DIST, "index.html"))) throw new Error(`There is no site in ${DIST}. Run scripts/build first.`);
  const site = { reset: () => Object.assign(site, { sites: { [BASE]: DIST }, relays: [], sent: [], intercept: () => false }) };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const base = Object.keys(site.sites).find((start) => pathname.startsWith(start));
    const name = pathname.slice(base?.length) || "index.html";
    if (await site.intercept(name, response)) return;
    let file;
    try {
      file = pack(join(site.sites[base], name), site.relays);
    } catch {
      return response.writeHead(404).end();
    }
    const headers = { etag: file.etag, "cache-control": "max-age=600" };
    if (request.headers["if-none-match"] === file.etag) return response.writeHead(304, headers).end();
    site.sent.push({ name, bytes: file.body.length });
    response.writeHead(200, {
      ...headers,
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "content-length": file.body.length,
    });
    response.end(file.body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(site.reset(), { url: `http://127.0.0.1:${server.address().port}${BASE}`, base: BASE, close });
}

// The static server behind scripts/serve, the end-to-end tests, the benchmark and the screenshots.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));

/** The strictest policy that the site promises to work under. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "img-src 'self' data: blob:",
].join("; ");

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/** @typedef {{ url: string, close: () => void }} Server */

/**
 * Listens on 127.0.0.1; port 0 picks a free one.
 * @param {import("node:http").RequestListener} respond
 * @returns {Promise<Server>}
 */
export async function listen(respond, port = 0) {
  const server = createServer(respond).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}

/**
 * The file in dist/ that a request names. Throws if it names none.
 * @param {string} requestUrl
 * @param {string} base
 */
async function readSiteFile(requestUrl, base) {
  const pathname = decodeURIComponent(requestUrl.split("?")[0]).replace(/\/$/, "/index.html");
  const file = path.join(DIST, pathname.slice(base.length));
  if (!pathname.startsWith(base) || !file.startsWith(DIST)) throw new Error(`${pathname} is outside the site`);
  return { type: CONTENT_TYPES[path.extname(file)] ?? "text/plain; charset=utf-8", body: await readFile(file) };
}

/**
 * Serves dist/ with CORS headers and the policy. The default `base` is a sub-path, to catch absolute paths.
 * @param {{ base?: string, port?: number }} [options]
 * @returns {Promise<Server>}
 */
export async function serveSite({ base = "/courses/maximin/", port = 0 } = {}) {
  const server = await listen(async (request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Content-Security-Policy", POLICY);
    response.setHeader("Cache-Control", "no-cache");
    try {
      const { type, body } = await readSiteFile(request.url ?? "/", base);
      response.writeHead(200, { "Content-Type": type }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  }, port);
  return { ...server, url: new URL(base, server.url).href };
}

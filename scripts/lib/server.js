// The static server behind the end-to-end tests, the benchmark and the screenshots.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
/** The site is served from a sub-path, to catch absolute paths. */
const BASE = "/courses/maximin/";

/**
 * The strictest policy that the site promises to work under. In a sandboxed frame WebKit matches nothing to `'self'`.
 * @param {string} site The site's origin.
 */
function policy(site) {
  return `default-src ${site}; script-src ${site} 'wasm-unsafe-eval'; worker-src blob:; img-src ${site} data: blob:`;
}

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @typedef {{ url: string, close: () => void }} Server */

/**
 * Listens on a free port of 127.0.0.1.
 * @param {import("node:http").RequestListener} respond
 * @returns {Promise<Server>}
 */
export async function listen(respond) {
  const server = createServer(respond).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}

/**
 * The file in dist/ that a request names. Throws if it names none.
 * @param {string} requestUrl
 */
async function readSiteFile(requestUrl) {
  const pathname = decodeURIComponent(requestUrl.split("?")[0]).replace(/\/$/, "/index.html");
  const file = path.join(DIST, pathname.slice(BASE.length));
  if (!pathname.startsWith(BASE) || !file.startsWith(DIST)) throw new Error(`${pathname} is outside the site`);
  return { type: CONTENT_TYPES[path.extname(file)] ?? "text/plain; charset=utf-8", body: await readFile(file) };
}

/**
 * Serves dist/ with CORS headers and the policy.
 * @returns {Promise<Server>}
 */
export async function serveSite() {
  const server = await listen(async (request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Content-Security-Policy", policy(`http://${request.headers.host}`));
    response.setHeader("Cache-Control", "no-cache");
    try {
      const { type, body } = await readSiteFile(request.url ?? "/");
      response.writeHead(200, { "Content-Type": type }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  });
  return { ...server, url: new URL(BASE, server.url).href };
}

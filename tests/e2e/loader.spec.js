import { expect, solved, test } from "./fixtures.js";

const GAME = "#game=2,3,11;7,5,2";
const VALUE = "49/11";
const PAGE_MODULE = "**/page-*.wasm";
const WORKER_MODULE = "**/worker-*.wasm";

/** Asks the loader for a worker, and returns "started" or the reason why not. */
function startWorker(page) {
  return page.evaluate(async () => {
    try {
      (await globalThis.maximinLoader.startWorker("matrix")).terminate();
      return "started";
    } catch (error) {
      return error.message;
    }
  });
}

test("solves a linked game when served from a sub-path", async ({ page, open }) => {
  await open(GAME);
  await expect(await solved(page)).toContainText(VALUE);
  expect(new URL(page.url()).pathname).not.toBe("/");
  await expect(page.locator("#loading")).toHaveCount(0);
});

test("solves in a sandboxed frame of another origin", async ({ embed }) => {
  const frame = await embed(`${GAME}&embed=1`);
  await expect(await solved(frame)).toContainText(VALUE);
  expect(await frame.locator("body").evaluate(() => globalThis.origin)).toBe("null");
});

test("has no inline script or style", async ({ request, siteUrl }) => {
  const html = await (await request.get(siteUrl)).text();
  expect(html.match(/<script\b.*?<\/script>/gs)).toEqual([expect.stringMatching(/ src="loader-[^>]*><\/script>$/)]);
  expect(html).not.toMatch(/<style|\s(style|on\w+)=/);
});

test("fetches only files of its own site and build", async ({ context, page, open, siteUrl }) => {
  const urls = [];
  context.on("request", (request) => urls.push(request.url()));
  await open(GAME);
  await solved(page);
  expect(urls.filter((url) => !url.startsWith(siteUrl) && !/^(blob|data):/.test(url))).toEqual([]);

  const build = await page.locator("script[data-build]").getAttribute("data-build");
  expect(build).toMatch(/^[0-9a-f]{16}$/);
  const code = urls.filter((url) => /\.(js|wasm|css)$/.test(url));
  expect(code).toContain(`${siteUrl}worker-matrix-${build}.wasm`);
  expect(code.filter((url) => !url.includes(build))).toEqual([]);
});

test("downloads the worker without waiting for the page", async ({ page, open }) => {
  const workerRequested = page.waitForRequest(WORKER_MODULE);
  await page.route(PAGE_MODULE, (route) => workerRequested.then(() => route.continue()));
  await open(GAME);
  await expect(await solved(page)).toContainText(VALUE);
});

test("starts another worker without the network", async ({ context, page, open }) => {
  await open(GAME);
  await solved(page);
  await context.route("**/worker-*", (route) => route.abort());
  expect(await startWorker(page)).toBe("started");
});

for (const [fault, response, reason] of [
  ["missing", { status: 404 }, /status 404/],
  ["damaged", { body: "not WebAssembly" }, /could not start/],
]) {
  test(`downloads a ${fault} worker again`, async ({ page, open, expectedErrors }) => {
    expectedErrors.push(reason, /Failed to load resource/);
    await page.route(WORKER_MODULE, (route) => route.fulfill(response));
    await open(GAME);
    expect(await startWorker(page)).toMatch(reason);
    await page.unroute(WORKER_MODULE);
    await expect.poll(() => startWorker(page)).toBe("started");
  });
}

for (const file of [PAGE_MODULE, "**/page-*.js"]) {
  test(`says so when ${file} cannot be downloaded`, async ({ page, open, expectedErrors }) => {
    expectedErrors.push(/Failed to load resource/);
    await page.route(file, (route) => route.abort());
    await open(GAME);
    await expect(page.getByRole("alert")).toContainText("Maximin could not load");
  });
}

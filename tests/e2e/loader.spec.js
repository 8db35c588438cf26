import { pathToFileURL } from "node:url";
import { answer, expect, gameText, solved, test } from "./fixtures.js";

const GAME = "#game=2,3,11;7,5,2";
const VALUE = "49/11";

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
  expect(html.match(/<script\b.*?<\/script>/gs)).toEqual(Array(3).fill(expect.stringMatching(/ src="[^>]*><\/script>$/)));
  expect(html).not.toMatch(/<style|\s(style|on\w+)=/);
});

test("fetches only files of its own site, each named by a hash of its content", async ({ context, page, open, siteUrl }) => {
  const urls = [];
  context.on("request", (request) => urls.push(request.url()));
  await open(GAME);
  await solved(page);
  expect(urls.filter((url) => !url.startsWith(siteUrl) && !/^(blob|data):/.test(url))).toEqual([]);

  const code = urls.filter((url) => /\.(js|wasm|css)$/.test(url));
  expect(code.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(code.filter((url) => !/-[0-9a-f]{12,16}(_bg)?\.\w+$/.test(url))).toEqual([]);
});

test("starts workers for every family without the network", async ({ context, page, open }) => {
  await open(GAME);
  await solved(page);
  await context.route(/\.(js|wasm)$/, (route) => route.abort());
  await gameText(page).fill("Ann\n  left -> 1, 0\n  right -> 0, 2");
  await expect(page.getByRole("group", { name: "Equilibrium on the tree" })).toContainText("left");
  await gameText(page).fill("board: hex 3");
  await expect(answer(page)).toContainText("Maker wins");
});

for (const [fault, file, respond, advice = "Check your connection"] of [
  ["the module is missing", "**/*.wasm", (route) => route.fulfill({ status: 404 })],
  ["the module is damaged", "**/*.wasm", (route) => route.fulfill({ body: "not WebAssembly" }), "Reload the page"],
  ["the module cannot be downloaded", "**/*.wasm", (route) => route.abort()],
  ["the bindings cannot be downloaded", "**/maximin-app-*.js", (route) => route.abort()],
]) {
  test(`says so when ${fault}`, async ({ page, open, expectedErrors }) => {
    expectedErrors.push(/Failed to load resource/);
    await page.route(file, respond);
    await open(GAME);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`^Maximin could not load.*${advice}`));
  });
}

test("opened from a disk, names the file that works there", async ({ page, expectedErrors }) => {
  expectedErrors.push(/file:|Failed to load resource/);
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.getByRole("alert")).toContainText("open maximin.html");
});

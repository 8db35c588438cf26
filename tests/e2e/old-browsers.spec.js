// Chromium stands in for an old browser, with what that would lack taken away.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, link, solved, test } from "./fixtures.js";

/** The versions are those that the manual states. */
const [NEEDS] = readFileSync("docs/reference/compatibility.md", "utf8").match(/^Maximin needs .*? later version\./m);
const TOO_OLD = `This browser is too old. ${NEEDS}`;

function withoutSimd() {
  WebAssembly.validate = () => false;
  WebAssembly.compile = WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("invalid opcode 253"));
}

for (const [lack, takeAway, message] of [
  ["SIMD", withoutSimd, TOO_OLD],
  ["DecompressionStream", () => delete window.DecompressionStream, TOO_OLD],
  ["WebAssembly", () => delete window.WebAssembly, "This browser has WebAssembly turned off, and Maximin needs it."],
]) {
  test(`without ${lack}, the page, the single file and maximin.js say why they cannot run`, async ({ page, siteUrl, hostUrl }) => {
    await page.addInitScript(takeAway);
    for (const address of [siteUrl, pathToFileURL("dist/maximin.html").href]) {
      await page.goto(address, { waitUntil: "networkidle" });
      await expect(page.getByRole("alert")).toHaveText(message);
    }
    await page.goto(hostUrl);
    const solve = (address) => import(address).then(({ solve }) => solve("1")).catch((error) => error.message);
    expect(await page.evaluate(solve, `${siteUrl}maximin.js`)).toBe(message);
  });
}

// ESLint holds web/support.js to ES5.
test("a browser that cannot parse the loader is told that it is too old", async ({ page, open, expectedErrors }) => {
  expectedErrors.push(/Unexpected token/);
  await page.addInitScript(withoutSimd);
  await page.route(/(loader|maximin-app)-\w+\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body: "=>" }));
  await open();
  await expect(page.getByRole("alert")).toHaveText(TOO_OLD);
});

test("a browser that lacks only styles is warned, and still solves", async ({ page, open }) => {
  await page.addInitScript(() => (CSS.supports = (condition) => !condition.includes(":has(")));
  await open(link("3 0; 0 1"));
  await expect(await solved(page)).toContainText("3/4");
  await expect(page.getByText(`parts of the page may look wrong. ${NEEDS}`)).toBeInViewport();
});

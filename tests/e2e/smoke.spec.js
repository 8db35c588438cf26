// The same few journeys in Chromium and in Firefox. Playwright drives only its own build of Firefox, so these use Puppeteer.
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findBrowser, launchOptions } from "../../scripts/lib/chromium.js";
import { example, expect, link, test } from "./fixtures.js";

const BROWSERS = {
  Chromium: () => ({ ...launchOptions, args: [...launchOptions.args, "--no-sandbox"] }),
  Firefox: () => ({ browser: "firefox", executablePath: findBrowser("FIREFOX", ["firefox", "firefox-esr"]) }),
};

function expectText(view, selector, text) {
  const read = () => view.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  return expect.poll(read, { timeout: 20_000 }).toContain(text);
}

for (const [name, options] of Object.entries(BROWSERS)) {
  test.describe(`in ${name}`, () => {
    let browser, tab, errors;
    test.beforeAll(async () => (browser = await puppeteer.launch({ ...options(), defaultViewport: { width: 1280, height: 800 } })));
    test.afterAll(() => browser?.close());
    test.beforeEach(async () => {
      [tab, errors] = [await browser.newPage(), []];
      tab.on("pageerror", (error) => errors.push(String(error)));
    });
    test.afterEach(async () => {
      await tab.close();
      expect(errors).toEqual([]);
    });

    test("each family is solved as it is typed", async ({ siteUrl }) => {
      await tab.goto(siteUrl);
      await expectText(tab, ".answer", "The value of the game");
      for (const [game, text] of [["pennies", "It is fair"], ["chicken", "3 equilibria"], ["entry", "subgame"], ["hex", "Maker wins"]]) {
        await tab.$eval("textarea.text", (box, text) => Object.assign(box, { value: text }).dispatchEvent(new Event("input", { bubbles: true })), example(game));
        await expectText(tab, ".answer", text);
        await tab.waitForSelector("canvas[width]");
      }
    });

    test("a lecture steps", async ({ siteUrl }) => {
      await tab.goto(siteUrl + link("2 3 11; 7 5 2", "&step=1"));
      await expectText(tab, ".said", "minimum");
      await tab.keyboard.press("ArrowRight");
      await expectText(tab, ".said", "lower value");
    });

    test("an exercise is marked", async ({ siteUrl }) => {
      await tab.goto(siteUrl + link("1 2; 4 3", "&exercise=saddle"));
      await tab.locator('[aria-label^="A2, B2"]').click();
      await tab.locator(".question .controls .primary").click();
      await expectText(tab, ".question", "Right.");
    });

    test("a sandboxed embed solves a game", async ({ siteUrl, hostUrl }) => {
      await tab.goto(hostUrl);
      const frame = `<iframe sandbox="allow-scripts" width="700" height="500" src="${siteUrl}${link("3 0; 0 1", "&embed=1")}"></iframe>`;
      await tab.$eval("body", (body, frame) => body.insertAdjacentHTML("beforeend", frame), frame);
      await expectText(await tab.waitForFrame((frame) => frame.url().startsWith(siteUrl)), ".answer", "3/4");
    });

    test("the single file solves a game", async () => {
      await tab.goto(pathToFileURL("dist/maximin.html").href + link("3 0; 0 1"));
      await expectText(tab, ".answer", "3/4");
    });
  });
}

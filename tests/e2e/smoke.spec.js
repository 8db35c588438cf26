// The same few journeys in Chromium, Firefox and WebKit.
import { pathToFileURL } from "node:url";
import { ENGINES } from "./engines.js";
import { example, expect, link, test } from "./fixtures.js";

for (const [name, { start, absence }] of Object.entries(ENGINES)) {
  test.describe(`in ${name}`, () => {
    test.skip(Boolean(absence), absence);
    let tab;
    test.beforeAll(async () => (tab = await start()));
    test.afterAll(() => tab?.close());
    // A change of fragment alone would leave the last test's page in place.
    test.beforeEach(() => tab.goto("about:blank"));
    test.afterEach(async () => expect(await tab.takeErrors()).toEqual([]));

    function expectText(selector, text) {
      const read = () => tab.evaluate((selector) => document.querySelector(selector)?.textContent ?? null, selector);
      return expect.poll(read, { timeout: 20_000 }).toEqual(expect.stringContaining(text));
    }

    test("each family is solved as it is typed", async ({ siteUrl }) => {
      await tab.goto(siteUrl);
      await expectText(".answer", "The value of the game");
      expect(await tab.evaluate(() => document.body.textContent)).not.toContain("This browser is old");
      for (const [game, text] of [["pennies", "It is fair"], ["chicken", "3 equilibria"], ["entry", "subgame"], ["hex", "Maker wins"]]) {
        await tab.evaluate((value) => Object.assign(document.querySelector("textarea.text"), { value }).dispatchEvent(new Event("input", { bubbles: true })), example(game));
        await expectText(".answer", text);
        await expectText("canvas[width]", "");
        await expect.poll(() => tab.evaluate(() => document.querySelectorAll(".working").length)).toBe(0);
      }
    });

    test("the row player's name reads upwards, beside the rows", async ({ siteUrl }) => {
      await tab.goto(siteUrl + link("3 0; 0 1"));
      await expectText(".answer", "3/4");
      const { degrees, name, cells } = await tab.evaluate(() => {
        const [input, cells] = [".player-name.player-0 input", ".cells"].map((selector) => document.querySelector(selector));
        const { writingMode, rotate } = getComputedStyle(input);
        const degrees = (writingMode.startsWith("vertical") ? 90 : 0) + parseInt(rotate);
        return { degrees, name: input.getBoundingClientRect().toJSON(), cells: cells.getBoundingClientRect().toJSON() };
      });
      expect((degrees + 360) % 360).toBe(270);
      expect(name.height).toBeGreaterThan(3 * name.width);
      expect(cells.left - name.right).toBeCloseTo(0, 0);
    });

    test("a story that cannot be edited is as high as its text", async ({ siteUrl }) => {
      await tab.goto(siteUrl + link("about: One line.\n3 0; 0 1", "&embed=1&edit=0"));
      await expectText(".story", "One line.");
      expect(await tab.evaluate(() => document.querySelector(".story").offsetHeight)).toBeLessThan(30);
    });

    test("a lecture steps", async ({ siteUrl }) => {
      await tab.goto(siteUrl + link("2 3 11; 7 5 2", "&step=1"));
      await expectText(".said", "minimum");
      await tab.pressRight();
      await expectText(".said", "lower value");
    });

    test("an exercise is marked", async ({ siteUrl }) => {
      await tab.goto(siteUrl + link("1 2; 4 3", "&exercise=saddle"));
      await tab.click('[aria-label^="A2, B2"]');
      await tab.click(".question .controls .primary:enabled");
      await expectText(".question", "Right.");
    });

    test("a sandboxed embed solves a game", async ({ siteUrl, hostUrl }) => {
      await tab.goto(hostUrl);
      const frame = `<iframe sandbox="allow-scripts" width="700" height="500" src="${siteUrl}${link("3 0; 0 1", "&embed=1")}"></iframe>`;
      await tab.evaluate((frame) => new Promise((resolve) => {
        document.body.insertAdjacentHTML("beforeend", frame);
        document.body.lastChild.onload = () => resolve();
      }), frame);
      await tab.enterFrame();
      await expectText(".answer", "3/4");
    });

    test("the single file solves a game", async () => {
      await tab.goto(pathToFileURL("dist/maximin.html").href + link("3 0; 0 1"));
      await expectText(".answer", "3/4");
    });

    test("maximin.js solves a game", async ({ siteUrl, hostUrl }) => {
      await tab.goto(hostUrl);
      const solve = (address) => import(address).then(({ solve }) => solve("3 0; 0 1"));
      expect((await tab.evaluate(solve, `${siteUrl}maximin.js`)).solution.value).toBe("3/4");
    });
  });
}

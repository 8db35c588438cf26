import AxeBuilder from "@axe-core/playwright";
import { example, expect, link, settled, solved, test } from "./fixtures.js";

const FAMILIES = ["market-stall", "bach-or-stravinsky", "entry", "ttt-maker-breaker", "hawk-dove", "cournot", "uncertain-meeting", "beer-and-quiche", "first-price", "trio", "three-towns", "three-boards"];

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Every rule that axe runs by default, and those of WCAG 2.2 AA. The dark theme changes only the colours. */
async function audit(page) {
  const runs = { light: { type: "tag", values: RULES }, dark: { type: "rule", values: ["color-contrast", "link-in-text-block"] } };
  for (const [colorScheme, runOnly] of Object.entries(runs)) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    // The legacy mode runs in the page itself, and so opens no second one.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ runOnly, resultTypes: ["violations"] });
    const { violations } = await axe.exclude(".preview").analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map((node) => `${node.html.slice(0, 120)} ${node.failureSummary}`).join(" | ")}`);
    expect.soft(found, colorScheme).toEqual([]);
  }
}

async function expectNoSidewaysScroll(page) {
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

async function unfoldAll(page) {
  await expect(page.locator(".work").first()).toBeAttached();
  for (const summary of await page.locator("summary").all()) await summary.press("Enter");
  await page.waitForTimeout(500);
  await expect(page.locator('.working, [aria-busy="true"]')).toHaveCount(0, { timeout: 30_000 });
}

for (const name of FAMILIES) {
  test(`${name} has no violations in either theme: solved, embedded, presented or set`, async ({ page, open, openGame }) => {
    test.slow();
    await openGame(example(name));
    await unfoldAll(page);
    await audit(page);
    await openGame(example(name), "&embed=1&edit=0");
    await audit(page);
    await open(link(example(name), "&step=7"));
    await settled(page, "Step");
    await audit(page);
    await open(link(example(name), "&exercise=1"));
    for (const name of ["Show a hint", "Show the answer", "Check"]) await page.getByRole("button", { name }).click();
    await page.locator(".feedback").waitFor();
    await audit(page);
  });

  // A window of 1280 pixels is this narrow at 400% zoom, and twice as wide at 200%.
  test(`${name} fits 320 and 640 pixels`, async ({ page, open, openGame }) => {
    test.slow();
    for (const width of [320, 640]) {
      await page.setViewportSize({ width, height: 400 });
      await openGame(example(name));
      await unfoldAll(page);
      await expectNoSidewaysScroll(page);
      for (const [option, region] of [["&step=7", "Step"], ["&exercise=1", "Question"]]) {
        await open(link(example(name), option));
        await settled(page, region);
        await expectNoSidewaysScroll(page);
      }
    }
  });
}

test("the dialogs have no violations in either theme, and fit 320 pixels", async ({ page, openGame }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 700 });
  await openGame("1 2; 4 3");
  for (const name of ["Gallery", "Practice", "Kinds of games", "Export", "Share"]) {
    await page.getByRole("button", { name, exact: true }).press("Enter");
    await page.waitForTimeout(500);
    await audit(page);
    expect.soft(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth), name).toBe(0);
    await page.keyboard.press("Escape");
  }
});

test("a term explains itself in both vocabularies, until Escape", async ({ page, openGame }) => {
  const term = (await openGame("1 0; 0 1")).getByText("value of the game");
  await term.focus();
  await expect(term).toHaveAccessibleDescription(/price of the game/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toHaveCount(0);
  await page.locator("dfn", { hasText: "active" }).hover();
  await expect(page.getByRole("tooltip")).toContainText(/support.*useful/);
});

test("the map leads to an example of each kind of game", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Kinds of games" }).click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(16);
  await page.locator(".map p", { hasText: "Incomplete information" }).getByRole("link").click();
  await expect(page).toHaveTitle(/^The uncertain meeting/);
  await solved(page);
});

test("nothing moves for a reader who asks for reduced motion", async ({ page, openGame }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openGame(example("market-stall"));
  const moving = await page.evaluate(() =>
    [...document.querySelectorAll("*")].map((element) => getComputedStyle(element)).filter((style) => style.transitionDuration !== "0s" || style.animationName !== "none"),
  );
  expect(moving).toEqual([]);
});

import { readdirSync } from "node:fs";
import { answer, example, expect, fold, link, settled, test } from "./fixtures.js";
import { measureSlides } from "./slides.js";

const GALLERY = readdirSync("src/gallery/games").map((file) => file.replace(".txt", ""));
const button = (view, name) => view.getByRole("button", { name, exact: true });

/** The slides of a lecture that do not fit, or whose type is smaller than `least` pixels. */
async function misfits(page, name, options, least) {
  const slides = await page.evaluate(measureSlides, link(example(name), `${options}&step=0`));
  expect(slides.at(-1).title, name).toBe("Answer");
  return slides.filter(({ faults, type }) => faults.length > 0 || type < least).map((slide) => ({ name, options, ...slide }));
}

/** Steps on until the slide says `words`. */
async function stepTo(page, words) {
  const step = await settled(page, "Step");
  for (let left = 40; left > 0 && !(await step.textContent()).includes(words); left--) await page.keyboard.press("PageDown");
  await expect(step).toContainText(words);
  return step;
}

test("a matrix is revealed one step at a time, with the answer last", async ({ page, openGame }) => {
  await openGame("2 3 11; 7 5 2");
  await page.getByRole("button", { name: "Present" }).click();
  const step = await settled(page, "Step");
  await expect(answer(page)).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText("49/11");
  await expect(page.locator(".display small:not(:empty)")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".display small:not(:empty)")).toHaveText(["min 2", "min 2"]);
  await page.keyboard.press("PageDown");
  await expect(step).toContainText("lower value");
  await expect(page).toHaveURL(/step=2/);
  await page.keyboard.press("PageUp");
  await expect(step).toContainText("minimum");
  await page.keyboard.press("End");
  await expect(step).toContainText("The value of the game is 49/11");
  await page.keyboard.press("PageUp");
  await expect(step.locator("canvas")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(answer(page)).toContainText("49/11");
});

test("the lecture follows the method that is picked on the page", async ({ page, openGame }) => {
  await openGame("2 3 11; 7 5 2");
  await page.getByRole("tab", { name: "Dual simplex" }).click();
  await button(page, "Present").click();
  await expect((await stepTo(page, "Dual simplex, step 1")).getByRole("table")).toBeVisible();
});

test("a best line is played out on a board that fills its half of the slide", async ({ page, open }) => {
  await open(link("board: tic-tac-toe\nrules: maker-breaker", "&step=1"));
  await settled(page, "Step");
  await expect(page.getByRole("button", { name: /, Maker$/ })).toHaveCount(0);
  await stepTo(page, "Maker claims");
  await expect(page.getByRole("button", { name: /, Maker$/ })).toHaveCount(1);
  expect((await page.getByRole("button", { name: /^b2/ }).boundingBox()).width).toBeGreaterThan(150);
});

test("Continue on a slide finishes the work, and stays on the answer", async ({ page, open }) => {
  test.slow();
  await open(link("board: hex 7\nplayed: a4", "&step=0"));
  const step = await settled(page, "Step");
  await page.keyboard.press("End");
  await button(step, "Continue").click();
  await expect(step).toContainText(/wins with best play/, { timeout: 120_000 });
  await expect(button(page, "Next step")).toBeFocused();
});

for (const [width, height] of [[1280, 720], [1024, 768]]) {
  test(`every slide of every gallery game fits ${width}×${height} in large type`, async ({ page, openGame }) => {
    test.setTimeout(600_000);
    await page.setViewportSize({ width, height });
    await openGame("1");
    const found = [];
    // A hundred pairs of fractions need smaller type.
    for (const name of GALLERY) found.push(...(await misfits(page, name, "", name === "hotelling-ten" ? 13 : 16)));
    expect(found).toEqual([]);
  });
}

test("a long story, other methods and a small frame fit too", async ({ page, open, openGame }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openGame("1");
  expect(await misfits(page, "chicken", "&method=all", 16)).toEqual([]);
  for (const [name, topics] of Object.entries({ "hawk-dove-bourgeois": "stable,replicator", "shapley-cycle": "learning", "repeated-dilemma": "machines", cartel: "repeated", pie: "bargaining" })) {
    expect.soft(await misfits(page, name, `&topics=${topics}`, 16)).toEqual([]);
  }
  await open(link(`about: ${"A long story. ".repeat(90)}\n1 2; 4 3`, "&step=0"));
  await expect((await settled(page, "Step")).getByText("picks a row")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 700, height: 500 });
  for (const name of ["market-stall", "entry", "hex"]) expect(await misfits(page, name, "&embed=1", 13)).toEqual([]);
});

test("Back and Escape return to the game, and Forward to the same step", async ({ page, openGame }) => {
  await openGame("2 3 11; 7 5 2");
  const entries = await page.evaluate(() => history.length);
  await button(page, "Present").press("Enter");
  const step = await settled(page, "Step");
  await expect(button(page, "Next step")).toBeFocused();
  await page.keyboard.press("Space");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/step=2/);
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  await page.goBack();
  await expect(answer(page)).toContainText("49/11");
  await expect(button(page, "Present")).toBeFocused();
  await page.goForward();
  await expect(step).toContainText("lower value");
  await page.reload();
  await settled(page, "Step");
  // The second press comes before the browser has gone back.
  await page.evaluate(() => [1, 2].forEach(() => dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }))));
  await expect(answer(page)).toContainText("49/11");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a link that opens at a step ends in place, also from the tree", async ({ page, open }) => {
  await open(link(example("entry"), "&step=3"));
  await expect(await settled(page, "Step")).toContainText("Incumbent chooses share");
  const entries = await page.evaluate(() => history.length);
  await page.getByRole("application").press("Escape");
  await expect(answer(page)).toContainText("subgame-perfect");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("Back returns from an exercise to its game", async ({ page, openGame }) => {
  await openGame("1 2; 4 3");
  await button(page, "Practice").click();
  await button(page, "Try it now").click();
  await settled(page, "Question");
  await page.goBack();
  await expect(answer(page)).toContainText("3");
});

test("full screen ends with the lecture", async ({ page, openGame }) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await openGame("1 2; 4 3");
  await button(page, "Present").click();
  await button(page, "Full screen").click();
  await expect.poll(isFull).toBe(true);
  await button(page, "End the lecture").click();
  await expect.poll(isFull).toBe(false);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a lecture is stepped by touch, and offers no full screen where there is none", async ({ page, open }) => {
    await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
    await open(link(example("entry"), "&step=0"));
    const step = await settled(page, "Step");
    await expect(button(page, "Full screen")).toHaveCount(0);
    await button(page, "Next step").tap();
    await expect(step).toContainText("perfect information");
    expect(await misfits(page, "hex", "", 13)).toEqual([]);
    await page.setViewportSize({ width: 844, height: 390 });
    expect(await misfits(page, "entry", "", 13)).toEqual([]);
    await button(page, "End the lecture").tap();
    await expect(answer(page)).toContainText("subgame-perfect");
  });
});

test("a matrix is worked and presented as a decision against nature", async ({ page, openGame }) => {
  await openGame("1 9; 4 4");
  const panel = await fold(page, "Decide against nature");
  await expect(panel.getByRole("row", { name: /^Wald/ })).toContainText("A2");
  await expect(panel.getByRole("row", { name: /^Savage/ })).toContainText("A1");
  await panel.getByLabel("Prior").fill("0.9 0.2");
  await expect(panel.getByRole("alert")).toContainText("sum to 11/10");
  await panel.getByLabel("Prior").fill("0.9 0.1");
  await expect(panel.getByRole("row", { name: /^Bayes/ })).toContainText("A2");
  await expect(page).toHaveURL(/decide=1&prior=0.9%200.1/);
  await page.reload();
  await page.getByRole("button", { name: "Present the decision" }).click();
  const step = await settled(page, "Step");
  await page.keyboard.press("ArrowRight");
  await expect(step).toContainText("pessimist");
});

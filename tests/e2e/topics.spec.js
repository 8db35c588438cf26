// The topics beyond Nash equilibrium: their controls, their plots, and the links that keep both.
import { answer, example, expect, fold, gameText, link, settled, solved, test } from "./fixtures.js";

const topic = (view, id) => view.locator(`#topic-${id}`);
const box = (view, name) => view.getByRole("textbox", { name, exact: true });
const DILEMMA = example("repeated-dilemma");
const CYCLE = "parameter: w = 2 in [0, 4]\nentries: symmetric\n0 -1 w\nw 0 -1\n-1 w 0";

/** Replaces the text of a box key by key. */
async function retype(target, text) {
  await target.selectText();
  await target.pressSequentially(text, { delay: 15 });
}

/** The point at these shares of an element's width and height. */
async function spot(target, across, down) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + across * width, y + down * height];
}

test("three players get their mixed equilibria, irrational ones too", async ({ openGame }) => {
  await expect(await openGame(example("three-stalls"))).toContainText("√");
  await expect(await openGame(example("volunteers"))).toContainText("7 equilibria");
});

test("the contents line opens a topic and goes to it, and its link then leads with it", async ({ page, openGame }) => {
  await openGame(DILEMMA);
  await expect(page.locator(".topic[open]")).toHaveCount(0);
  await page.getByRole("navigation", { name: "Further topics" }).getByRole("button", { name: "Repeated for ever" }).click();
  await expect(topic(page, "repeated").locator("summary").first()).toBeFocused();
  await expect(topic(page, "repeated").getByText("Grim trigger sustains")).toBeInViewport();
  await expect(page).toHaveURL(/topics=repeated/);
  await page.reload();
  await expect(page.locator(".pictures > #topic-repeated")).toContainText("δ ≥ 1/2");
});

test("a gallery game opens with its topic on the first screen", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Gallery" }).click();
  await page.getByRole("link", { name: /^A cartel/ }).click();
  await expect(topic(page, "repeated").locator("p").first()).toContainText("δ ≥ 9/17");
  await expect(topic(page, "repeated").locator("p").first()).toBeInViewport();
});

test("a distribution is typed cell by cell, judged, kept in the link, and reset", async ({ page, openGame }) => {
  await openGame(example("traffic-light"), "&topics=correlated");
  const correlated = topic(page, "correlated");
  await expect(correlated).toContainText("This is a correlated equilibrium");
  for (const [cell, text] of [["Wait, Wait", "0,8"], ["Wait, Go", "1/10"], ["Go, Wait", "10%"]]) await retype(box(correlated, cell), text);
  await expect(box(correlated, "Go, Wait")).toBeFocused();
  await expect(correlated).toContainText("not a correlated equilibrium");
  await expect(page).toHaveURL(/advice=0\.8/);
  await page.reload();
  await expect(box(correlated, "Go, Wait")).toHaveValue("10%");
  await correlated.getByRole("button", { name: "Reset" }).click();
  await expect(correlated).toContainText("This is a correlated equilibrium");
  await expect(page).not.toHaveURL(/advice/);
});

test("a setting that cannot be used says why, keeps what was typed, and outlasts an undo of the game", async ({ page, openGame }) => {
  await openGame(DILEMMA, "&topics=machines");
  const machines = topic(page, "machines");
  await retype(box(machines, "Discount factor"), "<b>x");
  await expect(machines.getByRole("alert")).toContainText("<b>x");
  await retype(box(machines, "Discount factor"), "0.5");
  await expect(machines).toContainText("not a Nash equilibrium");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await gameText(page).fill(DILEMMA.replace("3, 3", "4, 4"));
  await expect(machines).toContainText("these machines are a Nash equilibrium");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(machines).toContainText("not a Nash equilibrium");
  await expect(box(machines, "Discount factor")).toHaveValue("0.5");
});

test("a machine of one's own starts from a named one, and is edited as text", async ({ page, openGame }) => {
  await openGame(DILEMMA, "&topics=machines");
  const machines = topic(page, "machines");
  await machines.getByRole("combobox", { name: "Ann" }).selectOption("own");
  const text = machines.locator("textarea");
  await expect(text).toHaveValue(/Help/);
  await text.press("Control+End");
  await text.pressSequentially("\n???");
  await expect(machines.getByRole("alert")).toContainText(/line \d/i);
  await expect(text).toBeFocused();
});

test("a topic's slider moves by keys and by a drag, and stays under the pointer", async ({ page, openGame }) => {
  await openGame(DILEMMA, "&topics=repeated");
  const repeated = topic(page, "repeated");
  const slider = repeated.getByRole("slider");
  await slider.press("ArrowLeft");
  await expect(box(repeated, "Discount factor δ")).toHaveValue("0.89");
  const [x, y] = await spot(slider, 0.85, 0.5);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 80, y, { steps: 8 });
  await expect(repeated).not.toContainText("the agreement holds");
  expect((await spot(slider, 0, 0.5))[1]).toBeCloseTo(y, 0);
  await page.mouse.up();
});

test("a click on the triangle starts a path, and the portrait follows a slider while it is held", async ({ page, openGame }) => {
  await openGame(CYCLE, "&topics=replicator");
  const replicator = topic(page, "replicator");
  const portrait = replicator.locator("canvas").first();
  await page.mouse.click(...(await spot(portrait, 0.45, 0.7)));
  await expect(page).toHaveURL(/start=/);
  await expect(replicator.getByRole("alert")).toHaveCount(0);
  const [drawn, verdict] = [() => portrait.evaluate((canvas) => canvas.toDataURL()), replicator.locator("p").first()];
  const [before, titles] = [await drawn(), await page.locator(".topic > summary").allTextContents()];
  await expect(verdict).toContainText("One rest point is asymptotically stable");
  await page.mouse.move(...(await spot(page.getByRole("slider", { name: "w", exact: true }), 0.5, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page.getByRole("slider", { name: "w", exact: true }), 0.12, 0.5)), { steps: 10 });
  await expect(verdict).not.toContainText("One rest point is asymptotically stable");
  expect(await drawn()).not.toBe(before);
  expect(await page.locator(".topic > summary").allTextContents()).toEqual(titles);
  await page.mouse.up();
});

test("a finger drags the status quo on a phone, and the page does not scroll", async ({ page, openGame }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(example("pie"), "&topics=bargaining");
  const bargaining = topic(page, "bargaining");
  await expect(bargaining).toContainText("pays 3 to Ann and 3 to Bo");
  const [x, y] = await spot(bargaining.locator(".handle"), 0.5, 0.5);
  const [session, scrolled] = [await page.context().newCDPSession(page), await page.evaluate(() => scrollY)];
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  for (const [type, moved] of [["touchStart", 0], ["touchMove", 20], ["touchMove", 50], ["touchMove", 80]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + moved, y: y - moved / 4 }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page).toHaveURL(/status-quo=/);
  await expect(bargaining).not.toContainText("pays 3 to Ann and 3 to Bo");
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([scrolled, 390]);
});

test("settings work in a locked frame, and reach a lecture", async ({ page, open, embed }) => {
  const frame = await embed(link(example("pie"), "&embed=1&edit=0&topics=offers&offers=2"));
  await solved(frame);
  await expect(topic(frame, "offers")).toContainText("Ann keeps 1/5");
  await topic(frame, "offers").getByRole("checkbox", { name: "Endless" }).check();
  await expect(topic(frame, "offers")).toContainText("Ann keeps 5/9");
  await open(link(example("pie"), "&topics=offers&offers=2&step=0"));
  const step = await settled(page, "Step");
  for (let left = 60; left > 0 && !(await step.textContent()).includes("Ann keeps"); left--) await page.keyboard.press("PageDown");
  await expect(step).toContainText("Ann keeps 1/5");
});

test("a game too large for one topic says so there, and the rest run", async ({ page, openGame }) => {
  const row = (i) => Array.from({ length: 16 }, (_, j) => `(${i === j ? 20 : (i * j) % 7}, ${(3 * i + j) % 11})`).join(" ");
  await openGame(Array.from({ length: 16 }, (_, i) => row(i)).join("\n"));
  await expect(await fold(page, "Replicator dynamics")).toContainText("limit");
  await expect(await fold(page, "Bargaining")).toContainText("Nash bargaining solution");
  await expect(answer(page)).toContainText("equilibri");
});

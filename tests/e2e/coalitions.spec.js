// Coalitional games: their forms, and the picture under the pointer.
import { answer, example, expect, fold, gameText, link, paste, solved, test } from "./fixtures.js";

const box = (view, name) => view.getByRole("textbox", { name, exact: true });
const button = (view, name) => view.getByRole("button", { name, exact: true });

/** Replaces the text of a box key by key. */
async function retype(target, text) {
  await target.selectText();
  await target.pressSequentially(text, { delay: 15 });
}

/** The middle of a grip of the triangle. The lines' come first, and the ring's last. */
async function grip(page, at) {
  const handle = page.locator(".imputations .handle:visible").nth(at);
  await handle.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await handle.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, [x, y], [right, down]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 6 });
  await page.mouse.up();
}

test("the grid is typed in key by key, keeps a fault in its box, and is undone", async ({ page, openGame }) => {
  await expect(await openGame(example("gloves"))).toContainText("The Shapley value is (8, 2, 2)");
  await retype(box(page, "Coalition 2 3"), "12");
  await expect(answer(page)).toContainText("core is empty");
  await retype(box(page, "Name of player 2"), "Bo Li");
  await expect(gameText(page)).toHaveValue(/worth: Ann, Bo Li = 12/);
  await retype(box(page, "Coalition 1"), "1/");
  await expect(box(page, "Coalition 1")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("alert")).toContainText("Line 4");
  await button(page, "Undo").click();
  await button(page, "Add a player").click();
  await expect(answer(page)).toContainText("(4, 4, 4, 0)");
  await expect(page.getByRole("img", { name: /tetrahedron/ })).toBeVisible();
});

test("a pasted list of parties becomes a vote", async ({ page, openGame }) => {
  await openGame(example("trio"));
  await page.getByLabel("Given as").selectOption({ label: "a weighted vote" });
  await paste(box(page, "Name of player 1"), "Party\tSeats\nRed\t49\nSky Blue\t48\nGreen\t3\nTotal\t100\n");
  await expect(answer(page)).toContainText("All have the same power");
  await expect(box(page, "Name of player 2")).toHaveValue("Sky Blue");
  await retype(box(page, "Quota"), "60");
  await expect(answer(page)).toContainText("Green is a dummy");
  await button(page, "Open as a list of coalitions").click();
  await expect(box(page, "Coalition 1 2")).toHaveValue("1");
});

test("two clicks on the graph join two towns", async ({ page, openGame }) => {
  await openGame("network: s-a 4, s-b 6");
  await button(page, "a").click();
  await button(page, "b").click();
  await expect(box(page, "Cost of link 3")).toBeFocused();
  await page.keyboard.type("2");
  await expect(gameText(page)).toHaveValue(/s-b 6, a-b 2/);
  await expect(answer(page)).toContainText("The Shapley value is (2, 4)");
});

test("dragging the ring names who would walk out, and a link keeps it", async ({ page, openGame }) => {
  await openGame(example("trio"));
  await drag(page, await grip(page, 3), [0, -400]);
  await expect(box(page, "Try an allocation")).toHaveValue("72, 18, 0");
  await expect(page.locator(".picture")).toContainText("{Pat, Dev} by 24");
  await expect(page).toHaveURL(/allocation=72/);
  await page.reload();
  await expect(page.locator(".picture")).toContainText("{Pat, Dev} by 24");
});

test("dragging a line changes a worth, as one step to undo", async ({ page, openGame }) => {
  await openGame(example("trio"));
  await drag(page, await grip(page, 0), [0, 400]);
  await expect(box(page, "Coalition 2 3")).toHaveValue("78");
  await expect(answer(page)).toContainText("core is empty");
  await button(page, "Undo").click();
  await expect(gameText(page)).toHaveValue(example("trio"));
});

test("a finger drags the ring on a phone without scrolling", async ({ browser, siteUrl }) => {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const page = await context.newPage();
  await page.goto(siteUrl + link(example("trio")));
  await solved(page);
  const [x, y] = await grip(page, 3);
  const [session, scrolled] = [await context.newCDPSession(page), await page.evaluate(() => scrollY)];
  for (const [type, rise] of [["touchStart", 0], ["touchMove", 40], ["touchMove", 220], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: rise === undefined ? [] : [{ x, y: y - rise }] });
  }
  await expect(box(page, "Try an allocation")).toHaveValue("72, 18, 0");
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([scrolled, 390]);
  await context.close();
});

test("the tetrahedron turns, and more players get bars with a box", async ({ page, openGame }) => {
  await openGame(example("runway"));
  const { x, y } = await page.getByRole("img", { name: /tetrahedron/ }).boundingBox();
  await drag(page, [x + 200, y + 100], [100, 0]);
  await expect(box(page, "Turn")).toHaveValue("80");
  await openGame("airport: 1, 2, 3, 4, 10");
  await retype(box(page, "Try an allocation"), "2, 2, 2, 2, 2");
  await expect(page.locator(".picture")).toContainText("{A, B, C, D} by 4");
});

test("a slider passes the value at which the core vanishes", async ({ page, openGame }) => {
  await expect(await openGame(example("pairs-and-trio"))).toContainText("t ≤ 8");
  await page.getByRole("slider", { name: "t", exact: true }).press("End");
  await expect(answer(page)).toContainText("core is empty");
});

test("a table opens as the game of what its coalitions can guarantee", async ({ page, openGame }) => {
  await openGame(example("three-players"));
  await button(await fold(page, "What coalitions can guarantee"), "Open the coalitional game").click();
  await expect(box(page, "Coalition 1 2 3")).toHaveValue("7");
});

import { answer, expect, fold, gameText, solved, test } from "./fixtures.js";

const BACH = "(2,1) (0,0)\n(0,0) (1,2)";
const cell = (page, name) => page.getByRole("textbox", { name, exact: true });
const struck = (page) => page.locator("[role$=header].struck input").evaluateAll((all) => all.map(({ value }) => value));

test("editing a pair changes the equilibria, the marks and the link", async ({ page, openGame }) => {
  await openGame(BACH);
  await expect(answer(page)).toContainText("2/3");
  await expect(page.locator(".cells .circled")).toHaveCount(2);
  await expect(page.locator(".cells u")).toHaveCount(4);
  await cell(page, "A1, B1").fill("3, 1");
  await expect(answer(page)).toContainText("1/4");
  await expect(page).toHaveURL(/3,%201/);
  await page.reload();
  await expect(await solved(page)).toContainText("1/4");
});

test("clicking a cell shows who would deviate", async ({ page, openGame }) => {
  await openGame("(-1,-1) (-4,0)\n(0,-4) (-3,-3)");
  await cell(page, "A1, B2").click();
  await expect(page.locator(".verdict")).toContainText(/Row.*A2/);
  await expect(page.locator(".verdict")).not.toContainText("Column");
});

test("strict elimination is stepped through on the table", async ({ page, openGame }) => {
  await openGame("(1,0) (1,2) (0,1)\n(0,3) (0,1) (2,0)");
  const panel = await fold(page, "Eliminate step by step");
  for (const gone of [["B3"], ["B3", "A2"], ["B1", "B3", "A2"]]) {
    await panel.getByRole("button", { name: "Next" }).click();
    await expect.poll(() => struck(page)).toEqual(gone);
  }
  await expect(panel.getByRole("button", { name: "Next" })).toBeDisabled();
  await page.getByText("Eliminate step by step").click();
  await expect.poll(() => struck(page)).toEqual([]);
});

test("the reader picks the order of weak elimination", async ({ page, openGame }) => {
  await openGame("(1,1) (0,0)\n(1,1) (2,1)\n(0,0) (2,1)");
  const panel = await fold(page, "Eliminate step by step");
  await panel.getByLabel("Weak dominance too").check();
  const choices = panel.getByRole("group", { name: "Next move" }).getByRole("button");
  await expect(choices).toHaveCount(2);
  await choices.first().click();
  await expect.poll(() => struck(page)).toEqual(["A1"]);
  await panel.getByRole("button", { name: "Back" }).click();
  await expect(choices.last()).toContainText("A3");
  await choices.last().click();
  await expect.poll(() => struck(page)).toEqual(["A3"]);
});

test("supports and mixed profiles can be tried", async ({ page, openGame }) => {
  await openGame(BACH);
  const supports = await fold(page, "Try a pair of supports");
  await expect(supports).toContainText("2/3");
  await supports.getByLabel("B2").uncheck();
  await expect(supports).toContainText("No equilibrium has just these supports");
  const profile = await fold(page, "Try a mixed profile");
  await expect(profile).toContainText("3/4");
  await expect(profile).toContainText("regret");
});

test("each picture has its text, and the pick travels in the link", async ({ page, openGame }) => {
  await openGame(BACH);
  await expect(page.getByRole("img", { name: /meet at.*p = 2\/3, q = 1\/3/ })).toBeVisible();
  await page.getByRole("tab", { name: "Payoffs as the rows mix" }).click();
  await expect(page.getByRole("img", { name: /best response: B2 up to p = 2\/3/ })).toBeVisible();
  await page.getByRole("tab", { name: "Payoff plane" }).click();
  await expect(page).toHaveURL(/picture=plane/);
  await expect(page.getByRole("img", { name: /\(2\/3, 2\/3\)/ })).toBeVisible();
});

test("the reader picks a method, and the label that Lemke-Howson drops", async ({ page, openGame }) => {
  await openGame("(3,3) (3,2)\n(2,2) (5,6)\n(0,3) (6,1)");
  await expect(page.getByRole("row", { name: /a negative probability/ })).toBeVisible();
  await page.getByRole("tab", { name: "Best-response polytopes" }).click();
  await expect(page.getByRole("img", { name: /polytope Q has label 1 at f, h/ })).toBeVisible();
  await page.getByRole("tab", { name: "Lemke-Howson" }).click();
  await expect(page.getByRole("img", { name: /path is 0 → a\./ })).toBeVisible();
  await page.getByRole("group", { name: "Label to drop" }).getByRole("button", { name: "2" }).click();
  await expect(page.getByRole("img", { name: /path is 0 → b → e/ })).toBeVisible();
  await expect(page).toHaveURL(/label=2/);
});

test("a coordination game has the topic of risk dominance", async ({ page, openGame }) => {
  await openGame("(4,4) (0,3)\n(3,0) (3,3)");
  await expect(await fold(page, "Risk dominance")).toContainText("(A2, B2) is risk-dominant");
});

test("a matrix opens as a strategic game, and gains a third player", async ({ page, openGame }) => {
  await openGame("2,3,11;7,5,2");
  await page.getByRole("button", { name: "Open as a strategic game" }).click();
  await expect(cell(page, "A1, B3")).toHaveValue("11, -11");
  await expect(answer(page)).toContainText("49/11");
  await page.getByRole("button", { name: "Add a player" }).click();
  await expect(page.getByRole("grid")).toHaveCount(2);
  await cell(page, "Name of player 3").fill("Carol");
  await cell(page, "Name of strategy 1 of player 3").fill("left");
  await cell(page, "A1, B1, left").fill("9, 9, 9");
  await expect(gameText(page)).toHaveValue(/Carol: left/);
  await expect(answer(page)).toContainText("(A1, B1, left)");
  await expect(answer(page)).toContainText("Pure:");
});

test("a game goes out and comes in as .nfg", async ({ page, openGame }) => {
  await openGame(BACH);
  await page.getByRole("button", { name: "Export" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as .nfg" }).click();
  const file = await (await download).path();
  await openGame("1");
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(gameText(page)).toHaveValue(/^NFG 1 R/);
  await expect(answer(page)).toContainText("2/3");
});

test("a long enumeration can be continued and stopped, and stays marked as partial", async ({ page, openGame }) => {
  const row = (i) => Array.from({ length: 26 }, (_, j) => (i === j ? "(1,1)" : "(0,0)")).join(" ");
  await openGame(Array.from({ length: 26 }, (_, i) => row(i)).join("\n"));
  await page.locator("[data-continue=equilibria]").first().click();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(answer(page)).toContainText("Stopped before");
  await expect(page.locator(".details")).toContainText(/incomplete|not complete/);
});

test("the security levels are worked out when they are asked for", async ({ page, openGame }) => {
  await openGame("(1, -1) (-1, 1)\n(-1, 1) (1, -2)");
  const topic = page.locator("details", { has: page.getByRole("heading", { name: "Security levels" }) });
  await expect(topic).not.toContainText("pure minmax value");
  await topic.locator("summary").click();
  await expect(topic).toContainText("pure minmax value is the smallest column maximum, 1");
});

import { readFile } from "node:fs/promises";
import { inflateSync } from "node:zlib";
import { answer, example, expect, link, settled, test } from "./fixtures.js";
import { SHEET_KINDS } from "./paper.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const check = (page) => button(page, "Check").click();
const hints = (page) => page.getByRole("list", { name: "Hints" }).getByRole("listitem");
const verdict = (page) => page.getByRole("region", { name: "Question" }).getByRole("status");

function gameOf(address) {
  const fragment = new URLSearchParams(address.split("#")[1]);
  return fragment.get("game") ?? String(inflateSync(Buffer.from(fragment.get("z").slice(2), "base64url")));
}

async function type(page, player, weights) {
  const boxes = page.getByRole("group", { name: `${player}’s probabilities` }).getByRole("textbox");
  for (const [at, weight] of weights.entries()) await boxes.nth(at).fill(weight);
}

test("a matrix: wrong mixtures get the exact reason and then hints", async ({ page, open }) => {
  await open(link("2 3 11; 7 5 2", "&exercise=saddle,solution"));
  await page.getByRole("button", { name: "A1, B2: 3" }).click();
  await expect(page.locator("main")).not.toContainText("49/11");
  await check(page);
  await expect(verdict(page)).toContainText("its row has 2 at B1, which is smaller than 3");
  await page.getByRole("button", { name: "There is none" }).click();
  await page.getByRole("button", { name: "Next question" }).click();
  await type(page, "Row", ["50%", "½"]);
  await type(page, "Column", ["", "9/11", "2/11"]);
  await page.getByLabel("Value").fill("49/11");
  await check(page);
  await expect(verdict(page)).toContainText("guarantees a gain of only 4, against B2");
  for (const count of [1, 2, 3]) {
    await button(page, "Show a hint").click();
    await expect(hints(page)).toHaveCount(count);
  }
  await expect(page.locator("main")).not.toContainText("/11");
  await type(page, "Row", ["3/11", "8/11"]);
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("Right.");
  await page.getByRole("button", { name: "See the worked solution" }).click();
  await expect(answer(page)).toContainText("49/11");
});

test("a strategic game is set from the dialog and solved by keyboard", async ({ page, openGame }) => {
  await openGame("(2, 1) (0, 0)\n(0, 0) (1, 2)");
  await page.getByRole("button", { name: "Practice" }).click();
  for (const topic of ["Dominated strategies", "Best responses", "A mixed equilibrium"]) await page.getByRole("checkbox", { name: topic }).uncheck();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/exercise=equilibria$/);
  await page.getByRole("button", { name: "Try it now" }).click();
  const cell = (name) => page.getByRole("button", { name });
  await cell("A1, B2").press("Space");
  await check(page);
  await expect(verdict(page)).toContainText("Row would switch to A2 and gain 1");
  for (const name of ["A1, B2", "A1, B1"]) await cell(name).press("Space");
  await check(page);
  await expect(verdict(page)).toContainText("1 is missing");
  await cell("A2, B2").press("Enter");
  await check(page);
  await expect(verdict(page)).toContainText("Right.");
  await page.goBack();
  await expect(answer(page)).toContainText("3 equilibria");
});

test("a tree: an empty threat is refused", async ({ page, open }) => {
  await open(link(example("entry"), "&exercise=induction"));
  for (const name of ["out", "fight"]) await page.getByRole("radio", { name }).check();
  await check(page);
  await expect(verdict(page)).toContainText("Incumbent gets −1, but would get 1 by playing share");
  for (const name of ["in", "share"]) await page.getByRole("radio", { name, exact: true }).check();
  await check(page);
  await expect(verdict(page)).toContainText("Right.");
});

test("a board: a losing move is refuted, and each winning one accepted", async ({ page, open }) => {
  await open(link("board: tic-tac-toe\nplayed: a1 b1", "&exercise=move"));
  await settled(page, "Question");
  await expect(page.getByRole("region", { name: "Game" })).toContainText(/Whoever first owns a whole set wins.*First is to move/);
  for (const [name, said] of [["c1", "First cannot force a win"], ["b2", "Right."], ["a2", "Right."]]) {
    await page.getByRole("button", { name: `${name}, empty` }).click();
    await check(page);
    await expect(verdict(page)).toContainText(said);
  }
});

test("progress outlives a reload, and a question whose answer was shown never counts as solved", async ({ page, open }) => {
  await open(link("2 3 11; 7 5 2", "&exercise=1"));
  await button(page, "There is none").click();
  await button(page, "Next question").click();
  await button(page, "Show the answer").click();
  await button(page, "There is none").click();
  await expect(verdict(page)).toContainText("Right.");
  await button(page, "Next question").click();
  await button(page, "Show a hint").click();
  await type(page, "Row", ["0,5"]);
  await check(page);
  await page.reload();
  await expect(verdict(page).getByRole("alert")).toContainText("Row’s probabilities sum to 1/2");
  await expect(page.getByRole("textbox", { name: "A1" })).toHaveValue("0,5");
  await expect(hints(page)).toHaveCount(1);
  for (const name of ["Question 1, solved", "Question 2, answer shown"]) await expect(button(page, name)).toBeVisible();
  await button(page, "Start again").click();
  await page.reload();
  await expect(button(page, "Question 1")).toHaveAttribute("aria-current", "step");
  await expect(button(page, "Start again")).toBeHidden();
});

test("an exercise is done in a frame without storage, with a keyboard that has a slash", async ({ embed }) => {
  const frame = await embed(link(example("kuhn"), "&exercise=value&embed=1"));
  const value = frame.getByRole("textbox", { name: "Value" });
  await value.fill("−1 / 18");
  await expect(value).toHaveJSProperty("inputMode", "");
  await value.press("Enter");
  await expect(verdict(frame)).toContainText("Right.");
});

test("a teacher leaves out a story that tells the answer", async ({ page, openGame }) => {
  await openGame("about: Row should play A2.\n1 2\n4 3");
  await button(page, "Practice").click();
  await page.getByRole("checkbox", { name: "With the story" }).uncheck();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/story=0/);
  await button(page, "Try it now").click();
  await settled(page, "Question");
  await expect(page.locator("main")).not.toContainText("should play");
  await page.evaluate(() => (location.hash = location.hash.replace(/exercise=[^&]*/, "step=0")));
  await settled(page, "Step");
  await expect(page.locator("main")).not.toContainText("should play");
});

test("a link that cannot be practised says why, and leads to the game", async ({ page, open }) => {
  await open(link("board: tic-tac-toe\nplayed: a1 a2 b1 b2 c1", "&exercise=move"));
  await expect(await settled(page, "Question")).toContainText("The game is over, so there is no move to find.");
  await open(link("1 2\n3 oops", "&exercise=1"));
  await expect(page.getByRole("alert")).toContainText("oops");
  await button(page, "Open the game").click();
  await button(page, "Practice").click();
  await expect(page.getByRole("dialog")).toContainText("The game cannot be read");
});

test("a sheet from the page is the program's, and its links hold the games", async ({ page, openGame }) => {
  await openGame("1");
  await page.getByRole("button", { name: "Practice" }).click();
  const sheet = page.getByRole("region", { name: "A sheet of variants" });
  await sheet.getByLabel("Variants").fill("2");
  for (const [index, kind] of SHEET_KINDS.entries()) {
    await sheet.getByLabel("Kind").selectOption({ index });
    const frozen = JSON.parse(await readFile("crates/worker/tests/worker/frozen/variants.json", "utf8"))[kind];
    const text = async () => gameOf(await sheet.getByRole("link").nth(1).getAttribute("href"));
    await expect.poll(text).toBe(frozen[1]);
  }
  await sheet.getByLabel("Kind").selectOption({ index: SHEET_KINDS.indexOf("stackelberg") });
  const download = page.waitForEvent("download");
  await sheet.getByRole("button", { name: "LaTeX" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toMatch(/Variant 2[^]*Answer key[^]*subgame-perfect play is/);
});

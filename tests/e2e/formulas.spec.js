import { expect, fold, gameText, link, settled, solved, test } from "./fixtures.js";

const COURNOT = "player: Ann chooses x in [0, 12] and gets x*(9 - x - y)\nplayer: Bo chooses y in [0, 12] and gets y*(9 - x - y)";
const AUCTION = "player: Ann chooses x in 0..4 and gets if x >= y then 5 - x else 0\nplayer: Bo chooses y in 0..4 and gets if y > x then 4 - y else 0";

const box = (page, name, player) => page.getByRole("textbox", { name: `${name} of player ${player}` });

test("a game is entered in the form, from the gallery's blank one", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Gallery" }).click();
  await page.getByRole("region", { name: "Games from formulas" }).getByRole("button", { name: "Start a new one" }).click();
  await box(page, "Variable", 2).fill("");
  await page.keyboard.type("index");
  await box(page, "Payoff", 1).fill("x*(a - x - index");
  await expect(page.getByRole("alert")).toContainText("Expected");
  await expect(box(page, "Payoff", 1)).toHaveAttribute("aria-invalid", "true");
  await page.keyboard.type(")");
  await page.getByRole("button", { name: "Add a slider for a" }).click();
  await box(page, "Payoff", 2).fill("index*(a - x - index)");
  await page.getByRole("textbox", { name: "Title" }).fill("Two firms");
  await expect(await solved(page)).toContainText("1/3");
  await page.getByRole("combobox", { name: "They move" }).selectOption("in turn");
  await expect(await solved(page)).toContainText("1/4");
  await page.getByRole("button", { name: "Add a player" }).click();
  await expect(box(page, "Payoff", 3)).toBeFocused();
  await page.getByRole("button", { name: "Remove player 3" }).click();
  await page.reload();
  await expect(box(page, "Variable", 2)).toHaveValue("index");
  await expect(gameText(page)).toHaveValue(/^title: Two firms\n.*index in \[0, 10\] and gets index\*\(a - x - index\)\s*$/s);
});

test("finite sets make a table or a tree, with the tools of those", async ({ page, openGame }) => {
  await openGame(AUCTION);
  await expect(page.locator(".made .circled")).toHaveCount(2);
  await (await fold(page, "Eliminate step by step")).getByRole("checkbox", { name: "Weak dominance too" }).check();
  await page.getByRole("group", { name: "Next move" }).getByRole("button").first().click();
  await expect(page.locator(".made .struck").first()).toBeVisible();
  await page.getByRole("combobox", { name: "They move" }).selectOption("in turn");
  await expect(page.getByRole("application")).toBeVisible();
  await page.getByRole("combobox", { name: "Kind of set of player 1" }).selectOption("interval");
  await expect(page.getByRole("application")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(gameText(page)).toHaveValue(AUCTION);
  await expect(page.locator(".made table")).toBeVisible();
});

test("best responses converge from a point that the pointer or the keys move", async ({ page, openGame }) => {
  await openGame(COURNOT);
  const [start, outcome] = [page.getByRole("spinbutton", { name: "Starting point" }), page.locator(".picture .outcome")];
  await expect(outcome).toContainText("lead to the equilibrium");
  await start.hover();
  await page.mouse.down();
  await page.mouse.move(0, 799, { steps: 3 });
  await page.mouse.up();
  await expect(outcome).toContainText("From (0, 0)");
  await start.press("Shift+ArrowRight");
  await expect(outcome).toContainText(/From \([\d.]*[1-9][\d.]*, 0\).*lead to the equilibrium/);
});

test("a locked page, a lecture and an exercise show the game without its form", async ({ page, open, openGame }) => {
  await openGame(COURNOT, "&edit=0");
  await expect(page.locator(".rules")).toContainText("Ann");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await open(link(AUCTION, "&exercise=1"));
  await settled(page, "Question");
  await expect(page.locator(".display td .part")).toHaveCount(25);
  await expect(page.locator(".circled")).toHaveCount(0);
  await open(link(COURNOT, "&step=999"));
  await expect(await settled(page, "Step")).toContainText("equilibrium");
});

import { expect, gameText, solved, test } from "./fixtures.js";

const DUOPOLY = "player: Ann chooses x in [0, inf) and gets x*(12 - x - y)\nplayer: Bo chooses y in [0, inf) and gets y*(12 - x - y)";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

test("types are added to a formula game without its notation", async ({ page, openGame }) => {
  await openGame(DUOPOLY);
  await page.getByRole("button", { name: "Add types" }).click();
  await expect(box(page, "Probability in state 2")).toBeFocused();
  await box(page, "Payoff of player 2").fill("y*(12 - x - y - c)");
  await box(page, "Value of c in state 2").fill("");
  await expect(page.getByRole("alert")).toContainText("gives no value to c");
  await expect(box(page, "Value of c in state 2")).toHaveAttribute("aria-invalid", "true");
  await page.keyboard.type("max(3, 2)");
  await expect(await solved(page)).toContainText("14/3");
  await box(page, "Name of player 2").fill("");
  await page.keyboard.type("Firm 2");
  await box(page, "Type of player 2 in state 2").fill("dear");
  await expect(await solved(page)).toContainText("Firm 2 (dear) expects");
  await page.getByRole("button", { name: "Add a state" }).click();
  await page.getByRole("button", { name: "Remove state 3" }).click();
  await page.reload();
  await expect(gameText(page)).toHaveValue(/\nstate: 1\/2, Firm 2 is low, c = 1\nstate: 1\/2, Firm 2 is dear, c = max\(3, 2\)\s*$/);
});

test("the slider of a prior marks its threshold", async ({ page, openGame }) => {
  await openGame("parameter: p = 1/2 in [0, 1]\nstate: p, Row is weak\n(0, -2) (2, 0)\n(3, 1) (4, 0)\nstate: 1 - p, Row is strong\n(2, -2) (6, 0)\n(3, 1) (4, 0)");
  await expect(page.locator(".threshold")).toHaveText(["2/3"]);
  await expect(await solved(page)).toContainText("lies in the case");
});

test("on finite sets the states are tables", async ({ page, openGame }) => {
  await openGame(`${DUOPOLY.replaceAll("[0, inf)", "3..5")} - c y\nstate: 1/2, Bo is low, c = 1\nstate: 1/2, Bo is high, c = 3`);
  await expect(page.locator(".made table")).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Harsanyi’s tree" }).first()).toBeEnabled();
});

import { answer, example, expect, fold, gameText, test } from "./fixtures.js";
import { box, button, expectNodes, inspector, pick, retype } from "./trees.js";

const COIN = "players: Ann, Bo\n\nchance\n  x 1/3 -> 1, 0\n  y 2/3 -> 2, 0\n";

test("letters wait in their boxes, and get their sliders in one click", async ({ page, openGame }) => {
  await openGame(COIN);
  await fold(page, "Outline");
  await pick(page, 1);
  await retype(page, "Probability", "p");
  await retype(page, "Payoff to Ann", "5 - c\n");
  await expect(inspector(page).getByRole("alert")).toBeHidden();
  await pick(page, 2);
  await pick(page, 1);
  await expect(box(page, "Payoff to Ann")).toHaveValue("5 - c");
  await expect(gameText(page)).toHaveValue(COIN);
  await button(page, "Add sliders for p, c").click();
  await expectNodes(page, "chance\n  x p -> 5 - c, 0\n  y 1 - p -> 2, 0");
  await expect(gameText(page)).toHaveValue(/parameter: p = 1\/3 in \[0, 1\]\nparameter: c = 1\n/);
  await expect(page.getByRole("slider")).toHaveCount(2);
  await button(page, "More for Ann").click();
  await expectNodes(page, "chance\n  x p -> 6 - c, 0\n  y 1 - p -> 2, 0");
});

test("the answer of a tree follows its slider through the threshold", async ({ page, openGame }) => {
  await openGame(example("price-war"));
  await expect(answer(page)).toContainText("(in, share)");
  await expect(page.getByRole("row", { name: /now/ })).toContainText("(in, share)");
  await page.getByRole("slider").press("PageDown");
  await expect(answer(page)).toContainText("c = 5/2");
  await page.keyboard.press("PageDown");
  await expect(answer(page)).toContainText("a threshold of the answer");
  await page.keyboard.press("Home");
  await expect(answer(page)).toContainText("(out, fight)");
  await expect(gameText(page)).toHaveValue(/fight -> -1, 4 - c/);
});

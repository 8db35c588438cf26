import { board, button, play, site } from "./boards.js";
import { expect, gameText, test } from "./fixtures.js";

const panel = (page) => page.getByRole("group", { name: "Strategy", exact: true });

test("a strategy answers the reader's replies on the board, and leaves the game as it was", async ({ page, openGame }) => {
  await openGame("board: tic-tac-toe");
  await page.getByLabel("Unfold the strategy").check();
  await expect(site(page, "b2")).toHaveAccessibleName("b2, First");
  await page.getByRole("tab", { name: "How Second avoids losing" }).click();
  await expect(site(page, "b2")).toHaveAccessibleName("b2, empty");
  await play(page, "c3");
  await expect(panel(page)).toContainText("First claims c3. That is a mirror image of one of the cases. Second claims b2.");
  await play(page, "b3");
  await expect(panel(page)).toContainText(/Second claims a3\. The pairing/);
  await expect(board(page).locator("button[aria-disabled=false]")).toHaveCount(0);
  await button(page, "Back").click();
  await expect(site(page, "a3")).toHaveAccessibleName("a3, empty");
  await page.getByLabel("Unfold the strategy").uncheck();
  await expect(board(page).getByRole("button", { name: /empty/ })).toHaveCount(9);
  await expect(gameText(page)).toHaveValue("board: tic-tac-toe");
});

test("Waiter's offers are picked by their buttons, and an edit ends the unfolding", async ({ page, openGame }) => {
  await openGame("rules: waiter-client\nboard: tic-tac-toe");
  await page.getByLabel("Unfold the strategy").check();
  await panel(page).getByRole("button", { name: "{a1, b1}" }).click();
  await expect(panel(page)).toContainText("Client keeps b1. The potential is");
  await gameText(page).fill("board: bridg-it 3");
  await expect(panel(page)).toBeHidden();
  await expect(page.getByLabel("Unfold the strategy")).toBeHidden();
});

test("the gallery's cube shows its winner without Continue", async ({ page, openGame }) => {
  await openGame("board: tic-tac-toe");
  await button(page, "Gallery").click();
  await page.getByRole("link", { name: /^Four in a row in a cube/ }).click();
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("First wins", { timeout: 30_000 });
  await expect(button(page, "Continue")).toHaveCount(0);
});

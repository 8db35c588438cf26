// Impartial games: playing on the boards, and their form.
import { answer, example, expect, gameText, test } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a click is a move, the computer replies, and one Undo takes back both", async ({ page, openGame }) => {
  await expect(await openGame(example("nim"))).toContainText("First wins by taking 2 from the heap of 3");
  await page.getByLabel("The computer plays").selectOption("second");
  await button(page, "Play by taking the whole heap of 3").click();
  await expect(gameText(page)).toHaveValue(/played: 0 4 5 \/ 0 4 4\n/);
  await expect(answer(page)).toContainText("Second wins");
  await button(page, "Undo").click();
  await expect(gameText(page)).not.toHaveValue(/played/);
  await page.getByText("Show what each move leaves").click();
  await expect(page.getByRole("button", { name: /which wins$/ })).toHaveCount(1);
  await expect(page.getByRole("button", { name: /which loses$/ })).toHaveCount(11);
});

test("the computer plays a won game to its end", async ({ page, openGame }) => {
  await openGame("board: kayles 5");
  await page.getByLabel("The computer plays").selectOption("first");
  await expect(gameText(page)).toHaveValue(/played: 2 2\n/);
  await page.getByRole("group", { name: "A click takes" }).getByRole("button", { name: "2" }).click();
  await button(page, "Play by taking the whole heap of 2").first().click();
  await expect(answer(page)).toContainText("Second has no move, so First has won.");
});

test("a typed move is checked, and kept if it is refused", async ({ page, openGame }) => {
  await openGame("board: wythoff 1000 2000");
  const box = page.getByLabel("Move to");
  await box.pressSequentially("999 1500\n");
  await expect(page.getByRole("alert").filter({ hasText: "cannot be left by one move" })).toBeVisible();
  await expect(box).toHaveValue("999 1500");
  await box.fill("1000 618");
  await box.press("Enter");
  await expect(answer(page)).toContainText("First wins, whatever Second does.");
});

test("the form is typed in key by key, and adds a board", async ({ page, openGame }) => {
  await openGame(example("nim"));
  const heaps = page.getByRole("textbox", { name: "Heaps, box 1" });
  await heaps.selectText();
  await heaps.pressSequentially("1 x", { delay: 15 });
  await expect(heaps).toHaveAttribute("aria-invalid", "true");
  await heaps.press("Backspace");
  await heaps.pressSequentially("1 1", { delay: 15 });
  await expect(answer(page)).toContainText("The nim value is 1.");
  await page.getByText("Misère: the last move loses").click();
  await expect(answer(page)).toContainText("Second wins");
  await page.getByLabel("Add a board").selectOption("Chomp");
  await expect(answer(page)).toContainText(/on board \d/);
  await expect(page.getByLabel("Add a board")).toHaveValue("0");
});

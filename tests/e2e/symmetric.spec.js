import { answer, expect, gameText, test } from "./fixtures.js";

const HAWK_DOVE = "| | Hawk | Dove |\n| Hawk | -1 | 2 |\n| Dove | 0 | 1 |";
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const symmetric = (page) => page.getByRole("checkbox", { name: "Symmetric game" });

test("a switch makes a square matrix a symmetric game, and a button spells out its pairs", async ({ page, openGame }) => {
  await expect(await openGame(HAWK_DOVE)).toContainText("value of the game");
  await symmetric(page).check();
  await expect(gameText(page)).toHaveValue(/^entries: symmetric\n/);
  await expect(answer(page)).not.toContainText("value of the game");
  await expect(box(page, "Hawk, Dove")).toHaveValue("2");
  await button(page, "Open as a strategic game").click();
  await expect(box(page, "Hawk, Dove")).toHaveValue("2, 0");
  await expect(gameText(page)).not.toHaveValue(/entries/);
  await expect(symmetric(page)).toHaveCount(0);
});

test("a matrix that is not square has no such switch", async ({ page, openGame }) => {
  await openGame("2,3,11;7,5,2");
  await expect(page.getByLabel("Entries are losses")).toBeVisible();
  await expect(symmetric(page)).toHaveCount(0);
});

test("a strategy is added, renamed and removed for both players", async ({ page, openGame }) => {
  await openGame(`entries: symmetric\n${HAWK_DOVE}`);
  await button(page, "Add a row").click();
  await box(page, "Name of column 3").fill("Bully");
  await expect(box(page, "Name of row 3")).toHaveValue("Bully");
  await expect(box(page, "Bully, Bully")).toHaveValue("0");
  await box(page, "Name of row 1").focus();
  await button(page, "Remove row Hawk").click();
  await expect(box(page, "Name of column 1")).toHaveValue("Dove");
  await expect(box(page, "Name of column 3")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("another spelling of the line is mended in one click", async ({ page, openGame }) => {
  await openGame(`symmetric: yes\n${HAWK_DOVE}`);
  await button(page, "Read as a symmetric game").click();
  await expect(symmetric(page)).toBeChecked();
});

// These also run in Firefox.
import { pathToFileURL } from "node:url";
import { answer, example, expect, gameText, link, settled, solved, test } from "./fixtures.js";

test("each family is solved as it is typed", async ({ page, open }) => {
  await open();
  await solved(page);
  for (const [name, text] of [["pennies", "It is fair"], ["chicken", "3 equilibria"], ["entry", "subgame"], ["hex", "Maker wins"]]) {
    await gameText(page).fill(example(name));
    await expect(answer(page)).toContainText(text);
    await expect(page.locator("canvas").first()).toBeVisible();
  }
});

test("a lecture steps and an exercise is marked", async ({ page, open }) => {
  await open(link("2 3 11; 7 5 2", "&step=1"));
  const step = await settled(page, "Step");
  await page.keyboard.press("ArrowRight");
  await expect(step).toContainText("lower price");
  await open(link("1 2; 4 3", "&exercise=saddle"));
  await page.getByRole("button", { name: "A2, B2" }).click();
  await page.getByRole("button", { name: "Check" }).click();
  await expect(page.getByText("Right.")).toBeVisible();
});

test("a sandboxed embed and the single file solve a game", async ({ page, embed }) => {
  await expect(await solved(await embed(link("2 3 11; 7 5 2", "&embed=1")))).toContainText("49/11");
  await page.goto(pathToFileURL("dist/maximin.html").href + link("3 0; 0 1"));
  await expect(await solved(page)).toContainText("3/4");
});

import { answer, example, expect, test } from "./fixtures.js";

test("beer and quiche is answered with its pooling equilibria and the intuitive criterion", async ({ page, openGame }) => {
  await openGame(example("beer-and-quiche"));
  await expect(answer(page)).toContainText("pooling on beer, and pooling on quiche");
  await expect(answer(page).getByRole("row", { name: /Intuitive/ })).toContainText(/yes\s*no/);
  await expect(page.getByText(/That rules out type weak/)).toBeVisible();
});

test("the answer of a signalling game follows its slider", async ({ page, openGame }) => {
  await openGame(example("job-market"));
  await expect(answer(page)).toContainText("separating");
  await page.getByRole("slider").first().press("Home");
  await expect(answer(page)).toContainText("c = 0");
  await expect(answer(page)).toContainText("infinitely many");
});

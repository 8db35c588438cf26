import { example, expect, fold, gameText, link, solved, test } from "./fixtures.js";
import { box, button, placeOf, tree } from "./trees.js";

const picker = (page) => page.getByRole("group", { name: "Equilibrium on the tree" });
const verdict = (page) => page.getByRole("status", { name: "What breaks" });
const picture = (page) => tree(page).locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("the answer and the tree lead with the sequential equilibrium", async ({ page, openGame }) => {
  await openGame(example("hidden-entry"));
  const result = await solved(page);
  await expect(result).toContainText("sequential equilibrium is (L, Yield)");
  await expect(result).toContainText("(Out, Fight) is subgame perfect, but Yield is better than Fight whatever Incumbent believes");
  await expect(button(picker(page), "Sequential")).toHaveAttribute("aria-pressed", "true");
  await expect(picker(page)).toContainText("(L, Yield)");
  const plain = await picture(page);
  await page.getByText("No belief supports Fight").hover();
  await expect.poll(() => picture(page)).not.toBe(plain);
});

test("a link names the concept, and an older one still counts subgame-perfect equilibria", async ({ page, openGame }) => {
  await openGame(example("hidden-entry"), "&equilibrium=2");
  await expect(button(picker(page), "Subgame perfect")).toHaveAttribute("aria-pressed", "true");
  await openGame(example("entry-and-battle"));
  await button(picker(page), "Weak perfect Bayesian").click();
  await expect(picker(page)).toContainText("weak perfect Bayesian, but not subgame perfect");
  await expect(page).toHaveURL(/concept=weak/);
  await openGame(example("beer-and-quiche"));
  await button(picker(page), "Next equilibrium").click();
  await expect(page).toHaveURL(/concept=sequential&equilibrium=2/);
});

test("strategies and beliefs are tried by keyboard, and the game stays as it is", async ({ page, openGame }) => {
  await openGame(example("horse"));
  const panel = await fold(page, "Try strategies and beliefs");
  await expect(verdict(page)).toContainText("Nothing breaks");
  const text = await gameText(page).inputValue();
  await box(panel, "Belief in D").focus();
  await page.keyboard.type("1/");
  await expect(panel.getByRole("alert")).toContainText("The belief");
  await page.keyboard.type("2");
  await expect(verdict(page)).toContainText(/Cy.*would get.*by L/);
  await expect(verdict(page)).toContainText("With other beliefs these strategies are sequential");
  await expect(box(panel, "Belief in C")).toHaveAttribute("placeholder", "1/2");
  await button(panel, "D").press("Enter");
  await expect(verdict(page)).toContainText("Bayes’ rule gives");
  await button(panel, "Clear the beliefs").press("Enter");
  await button(panel, "L").press("Enter");
  await expect(verdict(page)).toContainText("subgame perfect, but no beliefs support them");
  await button(panel, "Back to the equilibrium").press("Enter");
  await expect(verdict(page)).toContainText("Nothing breaks");
  await expect(gameText(page)).toHaveValue(text);
});

test("while the tool is open, a click on the tree plays the move", async ({ page, openGame }) => {
  await openGame(example("hidden-entry"));
  await fold(page, "Outline");
  const panel = await fold(page, "Try strategies and beliefs");
  await expect(verdict(page)).toContainText("Nothing breaks");
  await tree(page).locator("canvas").click({ position: await placeOf(page, 1) });
  await expect(button(panel, "Out")).toHaveAttribute("aria-pressed", "true");
  await expect(verdict(page)).toContainText("not a Nash equilibrium");
});

test("a range of beliefs is marked, and a wrong one explained", async ({ page, open }) => {
  await open(link(example("horse"), "&exercise=belief-range"));
  await box(page, "Condition").fill("mu <= 1/2");
  await button(page, "Check").click();
  await expect(page.getByText("Your condition holds at")).toBeVisible();
  await box(page, "Condition").fill("3mu <= 1");
  await button(page, "Check").click();
  await expect(page.getByText("Under just those beliefs")).toBeVisible();
});

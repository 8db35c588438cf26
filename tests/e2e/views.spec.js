// The page, its slides, its exports and its embeds show the same solution.
import { readFile } from "node:fs/promises";
import { example, expect, gameText, link, settled, solved, test } from "./fixtures.js";

/** What the canvas of a tree or a board shows, once it has stopped changing. */
async function picture(view) {
  const pixels = () => view.locator(".editor canvas").evaluate((canvas) => canvas.toDataURL());
  let last;
  await expect.poll(async () => last === (last = await pixels())).toBe(true);
  return last;
}

async function exported(page, group, name) {
  await page.getByRole("button", { name: "Export" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("region", { name: group }).getByRole("button", { name, exact: true }).click();
  const file = await readFile(await (await download).path(), "utf8");
  await page.keyboard.press("Escape");
  return file;
}

const boldLabels = (svg) => [...svg.matchAll(/font-weight="bold">([^<]*)/g)].map(([, label]) => label);

test("the picked equilibrium and the layout reach the link, the export and a locked embed", async ({ page, openGame, embed }) => {
  await openGame("Entrant\n  Out -> 0, 2\n  In -> Incumbent\n    Fight -> -1, -1\n    Share -> 1, 1");
  const picker = (view) => view.getByRole("group", { name: "Equilibrium on the tree" });
  await picker(page).getByRole("button", { name: "Nash" }).click();
  await page.getByRole("button", { name: "Turn the tree" }).click();
  await expect(picker(page)).toContainText("not credible");
  await expect(page).toHaveURL(/layout=across&concept=nash/);
  const said = await picker(page).locator(".prose").first().textContent();

  const svg = await exported(page, "Figures", "SVG");
  expect(boldLabels(svg)).toEqual(["Entrant", "Out", "Incumbent", "Fight"]);
  expect(svg).toContain(">(0, 2)<");

  const frame = await embed(`${new URL(page.url()).hash}&edit=0&embed=1`);
  await expect(picker(frame).locator(".prose").first()).toHaveText(said);
  const threat = await picture(frame);
  await picker(frame).getByRole("button", { name: "Subgame perfect" }).click();
  await expect.poll(() => picture(frame)).not.toBe(threat);
});

test("a tree that turns to fit a phone is exported as it is seen", async ({ page, openGame }) => {
  const wide = `A\n${[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `  choice ${n} -> ${n}, 0`).join("\n")}`;
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(wide);
  expect(await exported(page, "Figures", "SVG")).toContain(">(8, 0)<");
});

test("a phone's first screen has the whole title and the headline, however tall the game is", async ({ page, openGame }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const name of ["three-boards", "unknown-cost"]) {
    const result = await openGame(example(name));
    await expect(result.locator(".headline")).toBeInViewport({ ratio: 0.9 });
    expect(await page.getByLabel("Title").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await page.evaluate(() => scrollTo(0, 600));
    await expect(gameText(page)).toBeInViewport();
    expect((await result.boundingBox()).y).toBeGreaterThan((await gameText(page).boundingBox()).y);
  }
});

test("collapsed nodes stay through a reload, and an edit that renumbers the nodes opens them", async ({ page, openGame }) => {
  await openGame("A\n  l -> 0, 2\n  r -> B\n    x -> 1, 1\n    y -> 2, 0", "&collapsed=2&equilibrium=7");
  await page.reload();
  await solved(page);
  expect(await exported(page, "Figures", "SVG")).not.toContain(">x<");
  await gameText(page).press("Control+End");
  await page.keyboard.insertText("\n    z -> 3, 3");
  await expect(page).not.toHaveURL(/collapsed|equilibrium/);
});

test("a locked board keeps its proof and the values of its moves, and takes no move", async ({ embed }) => {
  const frame = await embed(link("board: mnk 3 3 3\nrules: maker-breaker\nplayed: b2", "&values=1&edit=0&embed=1"));
  const cell = frame.getByRole("button", { name: "a1, empty, loses" });
  await cell.click({ force: true });
  await expect(cell).toHaveAttribute("aria-disabled", "true");
  await expect(frame.getByRole("status").first()).toContainText("Breaker to move");
  await expect((await embed(link("sets: a b / c d", "&edit=0&embed=1"))).locator(".legend").first()).toContainText("pair");
});

test("a locked page offers no dragging, and a locked game that stands alone has no solution on it", async ({ page, openGame, open }) => {
  await openGame(example("market-stall"), "&edit=0");
  await expect(page.getByText("Drag across the plot")).not.toContainText("change its payoff");
  await expect(page.locator(".handle")).toHaveCount(0);
  await openGame(example("entry"), "&edit=0");
  await expect(page.getByText(/Drag to pan|to edit it/)).toHaveCount(0);
  await open(link(example("entry"), "&edit=0&panels=game"));
  await expect(page.getByRole("application")).toBeVisible();
  await expect(page.getByRole("group", { name: "Equilibrium on the tree" })).toHaveCount(0);
});

test("a result reached by Continue is exported and presented without being searched for again", async ({ page, openGame }) => {
  test.setTimeout(240_000);
  await page.addInitScript(() => {
    const { Worker } = window;
    window.threads = 0;
    window.Worker = function (...details) {
      window.threads += 1;
      return new Worker(...details);
    };
  });
  const answer = await openGame("board: hex 7\nplayed: a4");
  await answer.getByRole("button", { name: "Continue" }).click();
  await expect(answer).toContainText(/(Maker|Breaker) wins/, { timeout: 200_000 });
  await expect(page.getByText("Working…")).toHaveCount(0);
  const [verdict, threads] = [await answer.locator(".headline").textContent(), await page.evaluate(() => window.threads)];

  const handout = await exported(page, "Handout", "HTML");
  expect(handout.replaceAll(/<[^>]*>/g, "")).toContain(verdict);
  expect(handout).not.toMatch(/unknown|--only/);
  await page.getByRole("button", { name: "Present" }).click();
  const step = await settled(page, "Step");
  await page.keyboard.press("End");
  await expect(step).toContainText(verdict);
  expect(await page.evaluate(() => window.threads)).toBe(threads);
});

test("a locked table has the grid's marks, unless it stands alone", async ({ page, open, openGame }) => {
  await openGame(example("bach-or-stravinsky"), "&edit=0");
  await expect(page.locator(".display .circled")).toHaveCount(2);
  await expect(page.locator(".display u")).toHaveCount(4);
  await open(link(example("bach-or-stravinsky"), "&edit=0&panels=game"));
  await expect(page.locator(".display td .part")).toHaveCount(4);
  await expect(page.locator(".display :is(.circled, u)")).toHaveCount(0);
});

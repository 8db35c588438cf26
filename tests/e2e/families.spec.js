import { expect, gameText, solved, test } from "./fixtures.js";

const MATRIX = "2 3 11\n7 5 2";
const VALUE = "49/11";
const TREE = 'EFG 2 R "Entry" { "Firm" "Rival" }\np "" 1 1 "" { "In" "Out" } 0\nt "" 1 "" { 2, 1 }\nt "" 2 "" { 0, 3 }\n';
const TREE_PAGE = "**/page-trees-*.wasm";

function title(page) {
  return page.getByRole("textbox", { name: "Title" });
}

/** Collects the names of the modules that are downloaded. */
function watchModules(context) {
  const names = [];
  context.on("request", (request) => names.push(...(request.url().match(/[a-z]+-[a-z]+(?=-\w+\.wasm$)/) ?? [])));
  return names;
}

test("hands a typed tree over and back, with the options, the focus and undo", async ({ page, openGame }) => {
  await openGame(MATRIX, "&decimals=1");
  await page.evaluate(() => (globalThis.notReloaded = true));
  await gameText(page).fill(TREE);
  await expect(title(page)).toHaveValue("Entry");
  await expect(gameText(page)).toHaveValue(TREE);
  await expect(gameText(page)).toBeFocused();
  await expect(page).toHaveURL(/&family=tree&decimals=1/);

  await page.keyboard.press("Control+z");
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(await solved(page)).toContainText(VALUE);
  await expect.poll(() => page.workers().length).toBe(1);
  await page.keyboard.press("Control+y");
  await expect(title(page)).toHaveValue("Entry");
  expect(await page.evaluate(() => globalThis.notReloaded)).toBe(true);
});

test("goes Back to a game of another family", async ({ page, open, siteUrl }) => {
  await open(`#game=${encodeURIComponent(TREE)}`);
  await expect(title(page)).toHaveValue("Entry");
  await page.goto(`${siteUrl}#game=2,3,11;7,5,2`);
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goBack();
  await expect(title(page)).toHaveValue("Entry");
});

test("hands over in a sandboxed frame", async ({ embed }) => {
  const frame = await embed(`#game=${encodeURIComponent(TREE)}`);
  await expect(title(frame)).toHaveValue("Entry");
  await gameText(frame).fill(MATRIX);
  await expect(frame.getByRole("region", { name: "Answer" })).toContainText(VALUE);
});

test("downloads only what a matrix needs", async ({ context, openGame }) => {
  const modules = watchModules(context);
  await openGame(MATRIX);
  expect(modules.sort()).toEqual(["page-tables", "worker-matrix"]);
});

test("downloads only what a tree needs, whatever scraps are typed", async ({ context, page, open }) => {
  const modules = watchModules(context);
  await open(`#game=${encodeURIComponent(TREE)}&family=tree`);
  await expect(title(page)).toHaveValue("Entry");
  for (const scrap of ["", "not a game"]) {
    await gameText(page).fill(scrap);
    await expect(page.getByRole("alert")).toBeVisible();
  }
  expect(modules.sort()).toEqual(["page-trees", "worker-trees"]);
});

test("keeps the text when the other page cannot be downloaded", async ({ page, openGame, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route(TREE_PAGE, (route) => route.abort());
  await openGame(MATRIX);
  await gameText(page).fill(TREE);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(gameText(page)).toHaveValue(TREE);
  await page.unroute(TREE_PAGE);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(title(page)).toHaveValue("Entry");
});

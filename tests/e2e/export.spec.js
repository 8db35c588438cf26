import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { example, expect, test } from "./fixtures.js";
import { SHEET_KINDS, expectNoHeadingLast, expectWholeVariants, maximin, pagesOf } from "./paper.js";

/** Opens a dialog, and returns what finds its buttons. */
async function dialog(page, title) {
  await page.getByRole("button", { name: title }).click();
  return (name) => page.getByRole("dialog").getByRole("button", { name, exact: true });
}

/** The files that the page saves from now on. */
function downloads(page) {
  const all = [];
  page.on("download", (download) => all.push(download));
  return { names: () => all.map((one) => one.suggestedFilename()), text: async (at) => readFile(await all[at].path(), "utf8") };
}

/** Clicks buttons of the dialog, all before a worker can answer. */
function clickAtOnce(page, labels) {
  return page.getByRole("dialog").evaluate((dialog, labels) => {
    const controls = [...dialog.querySelectorAll("button, label")];
    for (const label of labels) controls.find((one) => (one.ariaLabel ?? one.textContent) === label).click();
  }, labels);
}

async function saved(page, button) {
  const download = page.waitForEvent("download");
  await button.click();
  return readFile(await (await download).path());
}

test("the page saves the same files as the program, and a PNG", async ({ page, openGame }) => {
  const game = example("market-stall");
  await openGame(game);
  const button = await dialog(page, "Export");
  for (const name of ["LaTeX", "Markdown", "HTML", "JSON", "CSV", "SVG"]) {
    const mark = name === "CSV" ? "\ufeff" : "";
    expect(String(await saved(page, button(name))), name).toBe(mark + maximin(`solve - --to ${name.toLowerCase()}`, game));
  }
  expect(String(await saved(page, button("Save as .csv")))).toBe(`\ufeff${maximin("convert - --to csv", game)}`);
  const png = await saved(page, button("PNG"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1560]);
  await page.getByLabel("With the worked solution").uncheck();
  expect(String(await saved(page, button("Markdown")))).toBe(maximin("convert - --to markdown", game));
});

test("a figure with awkward names is well-formed SVG that holds them as text", async ({ page }) => {
  const texts = await page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    return parsed.querySelector("parsererror, b") ? null : parsed.documentElement.textContent;
  }, maximin("convert - --to svg", "A\n  <b>&\u0001 -> 1\n  r -> 0"));
  expect(texts).toContain("<b>&");
});

test("on paper there are no controls, and Print shows the handout alone", async ({ page, openGame }) => {
  await openGame(example("entry"));
  await page.getByRole("button", { name: "Export" }).click();
  await page.evaluate(() => (window.print = () => {}));
  await page.getByRole("button", { name: "Print" }).click();
  await page.locator(".handout").waitFor({ state: "attached" });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".handout svg")).toBeVisible();
  await expect(page.locator(".page")).toBeHidden();
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.getByRole("region", { name: "Answer" })).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("every click gives its own file, as things were at the click, even if the dialog closes", async ({ page, openGame }) => {
  const [title, files] = ["Long ".repeat(20), downloads(page)];
  const game = `title: ${title}\n2 3 11; 7 5 2`;
  await openGame(game, "&decimals=1");
  await dialog(page, "Export");
  await clickAtOnce(page, ["LaTeX", "LaTeX", "With the worked solution", "LaTeX", "CSV", "Save as .csv", "Close"]);
  const ends = ["-solution.tex", "-solution.tex", "-handout.tex", "-results.csv", ".csv"];
  await expect.poll(files.names).toEqual(ends.map((end) => `${"Long-".repeat(9)}Lon${end}`));
  expect(await files.text(1)).toBe(maximin("solve - --decimals --to latex", game));
  expect(await files.text(2)).toBe(maximin("convert - --decimals --to latex", game));
});

test("the zip for GitHub holds the Markdown and the figures that it links to", async ({ page, openGame }, info) => {
  const game = "title: Κάτω\n2 3 11; 7 5 2";
  await openGame(game);
  const button = await dialog(page, "Export");
  const [download] = await Promise.all([page.waitForEvent("download"), button("Zip for GitHub").click()]);
  execFileSync("python3", ["-m", "zipfile", "--extract", await download.path(), info.outputDir]);
  const unpacked = (path) => readFile(info.outputPath("Κάτω-solution", path), "utf8");
  const [, link] = (await unpacked("Κάτω-solution.md")).match(/^\[figure-1\]: (.*)$/m);
  expect(await unpacked(link)).toBe(maximin("solve - --to svg", game));
});

test("by keyboard, focus stays in the panel, and it tells what pdfLaTeX cannot print", async ({ page, openGame }) => {
  await openGame("title: 字\n1 0; 0 1");
  const button = await dialog(page, "Export");
  await button("SVG").waitFor();
  const place = await button("JSON").boundingBox();
  await button("JSON").press("Enter");
  await page.getByText("Saved 字-results.json.").waitFor();
  expect(await button("JSON").boundingBox()).toEqual(place);
  await button("LaTeX").press("Enter");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Saved 字-solution.tex. pdfLaTeX cannot print 字.");
  await expect(button("LaTeX")).toBeFocused();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = post);
  });
  await button("HTML").press("Enter");
  for (const name of ["Stop", "Try again"]) {
    await button(name).press("Enter");
    await expect(page.locator("dialog :focus")).toHaveCount(1);
  }
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Saved 字-solution.html.");
});

test("a sheet and its key have names of their own, and a printed variant is whole", async ({ page, openGame }, info) => {
  test.slow();
  await openGame("1");
  const [button, files] = [await dialog(page, "Practice"), downloads(page)];
  for (const part of ["exercises only", "key only", "exercises and key"]) {
    await page.getByLabel("Holds").selectOption(part);
    await button("HTML").click();
  }
  await expect.poll(files.names).toEqual(["exercises", "key", "exercises-and-key"].map((part) => `no-saddle-seed-1-${part}.html`));
  await page.evaluate(() => (window.print = () => {}));
  await page.getByRole("textbox", { name: "Variants" }).fill("9");
  const [path, file] = [info.outputPath("sheet.pdf"), await page.context().newPage()];
  for (const [index, kind] of SHEET_KINDS.entries()) {
    await page.getByLabel("Kind", { exact: true }).selectOption({ index });
    await button("Print").click();
    await expect(page).toHaveTitle(`${kind}-seed-1-exercises-and-key`);
    await file.setContent(maximin(`generate ${kind} --count 9 --to html`));
    for (const printed of [page, file]) {
      await printed.pdf({ path });
      expectWholeVariants(pagesOf(path));
    }
  }
  await expect(page).toHaveTitle(/Maximin/);
});

test("a printed handout has no heading at the foot of a page", async ({ page }, info) => {
  await page.setContent(maximin("solve - --method all --to html", example("stag-hunt")));
  const [path, headings] = [info.outputPath("handout.pdf"), await page.locator("h2, h3, summary").allInnerTexts()];
  // Short pages make many breaks. A figure with its heading just fits one.
  await page.pdf({ path, height: "165mm" });
  expectNoHeadingLast(pagesOf(path), headings);
});

test("a wide table is printed to its last column", async ({ page, openGame }, info) => {
  const entries = (row) => Array.from({ length: 16 }, (_, column) => 1000 + 20 * row + column);
  const game = Array.from({ length: 7 }, (_, row) => entries(row).join(" ")).join("\n");
  await openGame(game);
  await page.evaluate(() => (window.print = () => {}));
  await (await dialog(page, "Export"))("Print").click();
  await page.locator(".handout").waitFor({ state: "attached" });
  const [path, file] = [info.outputPath("wide.pdf"), await page.context().newPage()];
  await file.setContent(maximin("solve - --to html", game));
  for (const printed of [page, file]) {
    await printed.pdf({ path });
    expect(pagesOf(path)[0].join(" ").replace(/ +/g, " ")).toContain(entries(6).join(" "));
  }
});

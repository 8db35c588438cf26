import { readFileSync } from "node:fs";
import { answer, expect, gameText, test as base } from "./fixtures.js";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const MINE = "title: Mine\n| | L | R |\n| U | 1 | 2 |\n| D | 3 | 4 |";

/** The plain text and the HTML of a case. tests/clipboards/README.md describes the files. */
function copied(program, name) {
  const [shared, ...cases] = readFileSync(`tests/clipboards/${program}.txt`, "utf8").split("\n=== ");
  const texts = [shared, cases.find((text) => text.startsWith(`${name}\n`))].flatMap((text) => text.split("\n--- ").slice(1));
  const sections = Object.fromEntries(texts.map((text) => text.trimEnd().split(/\n(.*)/s, 2)));
  const strings = (text) => text.split("\n").map((line) => JSON.parse(line)).join("");
  const html = sections.page.split("{html}").join(sections.html);
  return { plain: strings(sections.plain), html: html.replaceAll("\n", strings(sections["line end"] ?? '"\\n"')) };
}

const test = base.extend({
  // Copies in another tab, with a picture as office programs do, and pastes with the keyboard. Copying in the page
  // itself would parse the HTML, whose styles its security policy refuses.
  pressPaste: async ({ context, page, hostUrl }, use) => {
    const office = await context.newPage();
    await office.goto(hostUrl);
    await use(async ({ plain, html }) => {
      await office.evaluate(async ([plain, html]) => {
        const picture = await new OffscreenCanvas(8, 8).getContext("2d").canvas.convertToBlob();
        await navigator.clipboard.write([new ClipboardItem({ "text/plain": plain, "text/html": html, "image/png": picture })]);
      }, [plain, html]);
      await page.keyboard.press("ControlOrMeta+v");
    });
  },
});

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Excel's accounts are pasted at a cell, and one cell into its box", async ({ page, openGame, pressPaste }) => {
  await openGame(MINE);
  await box(page, "U, L").click();
  await pressPaste(copied("excel", "accounting format"));
  await expect(gameText(page)).toHaveValue(/^title: Mine\n.*U \| 1200 \| +-300 .*D \| +0 \| -1500.5 \|$/s);
  await expect(page.getByText("such as -300 for “$(300.00)”")).toBeVisible();
  await page.keyboard.press("Enter");
  await pressPaste(copied("excel", "one cell"));
  await expect(box(page, "D, L")).toHaveValue("7");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Google Sheets' title and cells of two lines are pasted over the game's text", async ({ page, openGame, pressPaste }) => {
  await openGame(MINE);
  await gameText(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await pressPaste(copied("google-sheets", "a title, empty rows, and cells of two lines"));
  await expect(box(page, "Cut, then wait, Cut price")).toHaveValue("2");
  await expect(page.getByText("“Price war”, was read as the title.")).toBeVisible();
});

test("LibreOffice's rounded thirds are pasted on the page, and offered as fractions", async ({ page, openGame, pressPaste }) => {
  await openGame(MINE);
  await pressPaste(copied("libreoffice-calc", "thirds, rounded"));
  await page.getByRole("button", { name: "Use fractions" }).click();
  await expect(box(page, "A2, B1")).toHaveValue("2/3");
  await expect(answer(page)).toContainText("1/3");
});

test("Word's merged cells are pasted on the page, under a head long enough for the worker", async ({ page, openGame, pressPaste }) => {
  await openGame(MINE);
  const { plain, html } = copied("word", "a merged corner");
  const styles = '<w:LsdException Locked="false" SemiHidden="true" UnhideWhenUsed="true" Name="index 1"/>\r\n'.repeat(376);
  await pressPaste({ plain, html: html.replace("</xml>", `${styles}</xml>`) });
  await expect(box(page, "Down, Right")).toHaveValue("1, 3");
  await expect(answer(page)).toContainText("Ann");
  await expect(page.getByText("“Mine” was replaced.")).toBeVisible();
});

test("Writer's table goes in as rows below a typed heading", async ({ page, openGame, pressPaste }) => {
  await openGame(MINE);
  await gameText(page).fill("title: Duel\n");
  await pressPaste(copied("libreoffice-writer", "a plain matrix"));
  await page.keyboard.type("0");
  await expect(gameText(page)).toHaveValue("title: Duel\n3\t-1\n-2\t40");
  await expect(box(page, "A2, B2")).toHaveValue("40");
});

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { answer, example, expect, gameText, link, settled, solved, test } from "./fixtures.js";

const GAME = "2 3 11; 7 5 2";

test("Share previews the embed with the panels, theme and lock that are chosen", async ({ page, openGame }) => {
  await openGame(GAME);
  const entries = await page.evaluate(() => history.length);
  await page.getByRole("button", { name: "Share" }).click();
  const [dialog, preview] = [page.getByRole("dialog"), page.frameLocator(".preview")];
  await expect(await solved(preview)).toContainText("49/11");
  await dialog.getByLabel("Answer").uncheck();
  await dialog.getByLabel("Can be edited").uncheck();
  await dialog.getByLabel("Theme").selectOption("dark");
  await expect(dialog.getByRole("textbox", { name: "Embed code" })).toHaveValue(/panels=game,picture,work&amp;edit=0&amp;theme=dark/);
  await expect(preview.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(preview.locator("canvas")).toBeVisible();
  await expect(answer(preview)).toHaveCount(0);
  await expect(preview.getByRole("textbox")).toHaveCount(0);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

for (const [kind, name, options, region, text] of [
  ["a locked tree", "entry", "&edit=0", "Answer", "subgame"],
  ["a board", "hex", "", "Answer", "Maker wins"],
  ["a lecture", "market-stall", "&step=2", "Step", "lower value"],
  ["an exercise", "chicken", "&exercise=equilibria", "Question", "Mark every"],
]) {
  test(`${kind} loads in a sandboxed frame of another origin`, async ({ embed }) => {
    const frame = await embed(link(example(name), `${options}&embed=1`));
    await expect(await settled(frame, region)).toContainText(text);
    await expect(frame.getByRole("link", { name: "Open in Maximin" })).toBeVisible();
  });
}

test("a frame reports its height, and adds nothing to the history even without embed=1", async ({ page, embed }) => {
  await page.addInitScript(() => addEventListener("message", ({ data }) => (window[data.type ?? data.subject] = data.height)));
  const frame = await embed(link(GAME));
  await solved(frame);
  await expect.poll(() => page.evaluate(() => Math.min(window["maximin:height"], window["lti.frameResize"]))).toBeGreaterThan(500);
  const entries = await page.evaluate(() => history.length);
  await gameText(frame).fill("1 0; 0 1");
  await frame.getByRole("button", { name: "Gallery" }).click();
  await frame.getByRole("link", { name: /^Matching pennies/ }).first().click();
  await expect(gameText(frame)).toHaveValue(/title: Matching/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the sample course page loads its ten embeds only as they are reached, and fits them", async ({ page, siteUrl }) => {
  test.slow();
  await page.goto(`${siteUrl}course.html`);
  const frames = await page.locator("iframe").all();
  expect(frames).toHaveLength(10);
  await solved(frames[0].contentFrame());
  await expect(frames[3].contentFrame().locator(".page")).toHaveCount(0);
  for (const frame of frames) {
    await frame.scrollIntoViewIfNeeded();
    const content = frame.contentFrame();
    await expect(content.locator(".prose:not(:empty), canvas").first()).toBeVisible();
    await expect(content.locator('[aria-busy="true"], [role="alert"]')).toHaveCount(0);
    const spare = () => content.locator(".page").evaluate((page) => Math.abs(innerHeight - page.offsetHeight));
    await expect.poll(spare).toBeLessThanOrEqual(2);
  }
});

test("the single file solves every family from file://, and asks for nothing else", async ({ page, context }) => {
  const address = pathToFileURL("dist/maximin.html").href;
  const requests = [];
  context.on("request", (request) => /^(file|https?):/.test(request.url()) && requests.push(request.url()));
  await page.goto(address + link(GAME));
  await expect(await solved(page)).toContainText("49/11");
  for (const [name, text] of [["chicken", "3 equilibria"], ["entry", "subgame"], ["hex", "Maker wins"]]) {
    await gameText(page).fill(example(name));
    await expect(answer(page)).toContainText(text);
  }
  await page.getByRole("button", { name: "Gallery" }).click();
  await expect(page.getByRole("link", { name: /^Kuhn/ })).toBeVisible();
  expect(requests).toHaveLength(1);
});

test("the single file works as an upload: sandboxed, on a host with no CORS headers", async ({ page, hostUrl }) => {
  await page.route("**/maximin.html", (route) => route.fulfill({ path: "dist/maximin.html" }));
  await page.goto(hostUrl);
  await page.setContent(`<iframe sandbox="allow-scripts" width="700" height="500" src="maximin.html${link(GAME, "&embed=1")}"></iframe>`);
  await expect(await solved(page.frameLocator("iframe"))).toContainText("49/11");
});

test("the embed code survives a self-contained page of pandoc, as Quarto and R Markdown make", async ({ page, openGame }) => {
  await openGame(GAME);
  await page.getByRole("button", { name: "Share" }).click();
  const code = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
  const [source, output] = ["week.md", "week.html"].map((name) => test.info().outputPath(name));
  writeFileSync(source, `% Week 3\n\n\`\`\`{=html}\n${code}\n\`\`\`\n\nPasted as it is:\n\n${code}\n`);
  await promisify(execFile)("pandoc", ["--self-contained", source, "--output", output]);
  await page.goto(pathToFileURL(output).href);
  await expect(page.locator("iframe")).toHaveCount(2);
  for (const frame of await page.locator("iframe").all()) {
    await frame.scrollIntoViewIfNeeded();
    await expect(answer(frame.contentFrame())).toContainText("49/11");
  }
});

test("links that only this computer can open say so, wherever they are handed out", async ({ page, openGame }) => {
  const notes = (view) => view.getByText("These links work only on this computer");
  await page.goto(pathToFileURL("dist/maximin.html").href + link(GAME));
  await page.getByRole("button", { name: "Share" }).click();
  await expect(notes(page)).toContainText(/point at a file.* put maximin.html on a web site/);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Practice" }).click();
  for (const name of ["This game as an exercise", "A sheet of variants"]) {
    await expect(notes(page.getByRole("region", { name }))).toBeVisible();
  }

  await openGame(GAME);
  await page.getByRole("button", { name: "Share" }).click();
  await expect(notes(page)).toContainText("serves the page to itself");
});

test("the links of a public site come with no warning", async ({ page }) => {
  await page.route("https://games.example/**", (route) => route.fulfill({ path: "dist/maximin.html" }));
  await page.goto(`https://games.example/${link(GAME)}`);
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/^https:\/\/games\.example\/#game=/);
  await expect(page.getByText("These links work only")).toHaveCount(0);
});

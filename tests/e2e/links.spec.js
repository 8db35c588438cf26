import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { answer, expect, gameText, solved, test } from "./fixtures.js";

const GAME = "2,3,11;7,5,2";
const withStory = (bytes) => `about: ${randomBytes(bytes).toString("base64")}\n2 3 11\n7 5 2`;

async function shared(page, name) {
  await page.getByRole("button", { name: "Share" }).click();
  return page.getByRole("textbox", { name, exact: true }).inputValue();
}

test("reload, Back and Forward keep edits", async ({ page, openGame }) => {
  await openGame(GAME);
  await gameText(page).fill("title: Mine\n+4 1\n2 3");
  await page.getByRole("button", { name: "Gallery" }).click();
  await page.getByRole("link", { name: /Colonel Blotto/ }).click();
  await expect(answer(page)).toContainText("14/9");
  await page.goBack();
  await expect(gameText(page)).toHaveValue("title: Mine\n+4 1\n2 3");
  await page.reload();
  await expect(await solved(page)).toContainText("5/2");
  await page.goForward();
  await expect(answer(page)).toContainText("14/9");
});

test("changing the fragment loads the new game", async ({ page, openGame }) => {
  await openGame(GAME);
  await gameText(page).fill("7");
  await page.evaluate(() => (location.hash = "game=+4,1;2,3&unknown=1"));
  await expect(answer(page)).toContainText("5/2");
});

test("the shared link opens the same game, story and names", async ({ page, openGame, context }) => {
  const text = "title: A & B\nabout: 50% + #1\nplayers: Ann, Bo\n2 3 11\n7 5 2";
  await openGame(text);
  const friend = await context.newPage();
  await friend.goto(await shared(page, "Link"));
  await expect(gameText(friend)).toHaveValue(text);
  await expect(await solved(friend)).toContainText("favours Ann");
});

test("the embed code gives an editable game that leaves the host's history alone", async ({ page, openGame, hostUrl }) => {
  await openGame(GAME);
  const code = await shared(page, "Embed code");
  await page.goto(hostUrl);
  await page.evaluate((html) => (document.body.innerHTML = html), code.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  const frame = page.frameLocator("iframe");
  await expect(await solved(frame)).toContainText("49/11");
  const entries = await page.evaluate(() => history.length);
  await frame.getByRole("textbox", { name: "A1, B3" }).fill("7");
  await expect(answer(frame)).toContainText("29/7");
  await expect(frame.getByRole("button", { name: "Share" })).toHaveCount(0);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a long link warns, and a cut one says so and shows what is left", async ({ page, openGame, open }) => {
  await openGame(withStory(2000));
  await shared(page, "Link");
  await expect(page.getByRole("dialog")).toContainText("above 2,000");
  await openGame(`title: Long\n${"1 2 3 4 5 6 7 8\n8 7 6 5 4 3 2 1\n".repeat(40)}`);
  const link = new URL(await shared(page, "Link"));
  expect(link.hash).toMatch(/^#z=1\./);
  await open(link.hash.slice(0, -8));
  await expect(page.getByRole("alert")).toContainText("link");
  await expect(gameText(page)).toHaveValue(/title: Long/);
});

test("a game too long for the address is kept on reload and offered as a file", async ({ page, openGame }) => {
  const text = withStory(90_000);
  await openGame(GAME);
  await gameText(page).fill(text);
  await expect(page.getByText("over 100 KB")).toBeVisible();
  await page.reload();
  await expect(gameText(page)).toHaveValue(text);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a file" }).click();
  const file = await (await download).path();
  await gameText(page).fill("1");
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(gameText(page)).toHaveValue(text);
});

test("a long game is kept by a reload straight after the edit, and reaches the address by itself", async ({ page, openGame }) => {
  const [first, second] = [withStory(40_000), withStory(40_000)];
  await openGame(GAME);
  await gameText(page).fill(first);
  await page.reload();
  await expect(gameText(page)).toHaveValue(first);
  const before = page.url();
  await gameText(page).fill(second);
  await expect.poll(() => page.evaluate(() => history.state)).toBe(second);
  expect(page.url()).not.toBe(before);
});

test("after a long edit, Back from another site shows the edit, and the link that was opened shows its own game", async ({ page, openGame }) => {
  const text = withStory(40_000);
  await openGame(GAME);
  const link = page.url();
  await gameText(page).fill(text);
  await page.goto("about:blank");
  await page.goBack();
  await expect(gameText(page)).toHaveValue(text);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(gameText(page)).toHaveValue(GAME);
});

test("the gallery lists every example, each with a title and a short story, and each can be read", async ({ page, open }) => {
  test.slow();
  await open();
  await page.getByRole("button", { name: "Gallery" }).click();
  const cards = page.getByRole("dialog").locator(".cards").getByRole("link");
  await expect(cards).toHaveCount(readdirSync("src/gallery/games").length);
  const games = await cards.evaluateAll((all) => all.map((card) => [card.hash, ...[...card.children].map((part) => part.textContent)]));
  await page.keyboard.press("Escape");
  for (const [hash, title, story] of games) {
    expect(story, title).toMatch(/^([^.]+\.){1,2}$/);
    await page.evaluate((hash) => (location.hash = hash), hash);
    await expect(page).toHaveTitle(`${title} · Maximin`);
    await expect(page.getByText(/^Read as/)).toBeVisible();
  }
});

test("a reload keeps an edit that reaches the address while the reload is starting", async ({ page, openGame }) => {
  await openGame("1 2\n3 4");
  await gameText(page).evaluate(async (box) => {
    for (const text of ["1 2\n3 5", "1 2\n3 6"]) {
      Object.assign(box, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
    // The page is busy when the reload starts, so the second edit is saved before the page hears of it.
    setTimeout(() => {
      for (const end = Date.now() + 500; Date.now() < end; );
    }, 30);
  });
  await page.waitForTimeout(60);
  await page.reload();
  await expect(gameText(page)).toHaveValue("1 2\n3 6");
});

test("the gallery finds a game by its words, and a chapter by its topics", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Gallery" }).click();
  const [dialog, search] = [page.getByRole("dialog"), page.getByLabel("Find a game or a topic")];
  await search.pressSequentially("PRISONERS dil");
  await expect(dialog.locator(".cards").getByRole("link").first()).toContainText(/^Prisoner/);
  await search.fill("nucleolus");
  await expect(dialog.getByRole("region")).toHaveCount(1);
  await expect(dialog.getByRole("region")).toContainText("Coalitional games");
  await search.fill("zzz");
  await expect(dialog).toContainText("No game or topic has those words.");
});

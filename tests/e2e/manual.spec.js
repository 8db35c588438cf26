// The manual as a book in the site, and the page's links to it.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, solved, test } from "./fixtures.js";

const filesIn = (folder, extension) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(extension));

async function follow(link) {
  const [tab] = await Promise.all([link.page().context().waitForEvent("page"), link.click()]);
  return tab;
}

test("the menu opens the guide, whose search leads to a page", async ({ page, open }) => {
  // The narrowest window in which the menu has words.
  await page.setViewportSize({ width: 900, height: 700 });
  await open();
  await expect(page.getByRole("button", { name: "Share" })).toBeInViewport({ ratio: 1 });
  const guide = await follow(page.getByRole("link", { name: "Guide", exact: true }));
  await guide.waitForLoadState();
  await guide.getByRole("button", { name: "Toggle Searchbar" }).click();
  await guide.getByRole("searchbox").pressSequentially("nucleolus");
  await guide.getByRole("link", { name: /^11\. Coalitional games »/ }).first().click();
  await expect(guide.getByRole("main").getByRole("heading", { level: 1 })).toHaveText("Coalitional games");
  await guide.getByRole("link", { name: "Playground", exact: true }).click();
  await solved(guide);
});

test("the gallery has the guide's chapters, and links to them", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Gallery" }).click();
  const chapters = readFileSync("docs/README.md", "utf8").match(/(?<=^\| )\d+\. .*?(?= \|)/gm);
  const numbered = (headings) => headings.map((heading) => `${heading.dataset.chapter}. ${heading.textContent}`);
  await expect.poll(() => page.locator(".shelf h3").evaluateAll(numbered)).toEqual(chapters);
  const guide = await follow(page.getByRole("region", { name: "Beyond Nash" }).getByRole("link", { name: "Read the guide" }));
  await expect(guide.getByRole("main").getByRole("link", { name: "Bargaining" })).toBeVisible();
});

test("the one-file playground has no link to a manual that it lacks", async ({ page }) => {
  await page.goto(pathToFileURL("dist/maximin.html").href);
  await page.getByRole("button", { name: "Gallery" }).click();
  await expect(page.locator(".shelf").first()).toBeVisible();
  await expect(page.locator(".manual-link")).toHaveCount(0);
});

test("the book has every page of docs/, and each of its links leads somewhere", () => {
  const pages = filesIn("dist/manual", ".html");
  const wanted = filesIn("docs", ".md").map((name) => name.replace("README", "index").replace(/md$/, "html"));
  expect(wanted.filter((name) => !pages.includes(name)), "pages that docs/README.md does not list").toEqual([]);
  const deadLinks = (name) => {
    const file = path.join("dist/manual", name);
    const isDead = (link) => {
      const [address, id] = link.split("#");
      const target = address ? path.join(path.dirname(file), address) : file;
      return !existsSync(target) || (id && !readFileSync(target, "utf8").includes(` id="${decodeURIComponent(id)}"`));
    };
    const links = [...readFileSync(file, "utf8").matchAll(/<(?:a|link|script|img) [^>]*?(?:href|src)="(.*?)"/g)];
    return links.filter(([, link]) => isDead(link)).map(([, link]) => `${name}: ${link}`);
  };
  expect(pages.flatMap(deadLinks)).toEqual([]);
});

// Makes docs/ into a book with search, by mdBook. Trunk runs this after each build, and it writes the site's manual/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const LINK = /\[([^\]]+)\]\(([^)]+)\)/g;

/**
 * @param {string} folder
 * @param {string} extension
 * @param {(text: string, file: string) => string} change
 */
function rewriteAll(folder, extension, change) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(extension));
  for (const file of names.map((name) => path.join(folder, name))) writeFileSync(file, change(readFileSync(file, "utf8"), file));
}

/**
 * mdBook's table of contents, from the index in docs/README.md. A heading there starts a part, and a row of a table is a
 * chapter. A chapter of several pages gets one more that lists them.
 * @param {string} pages The folder of the book's Markdown.
 */
function writeContents(pages) {
  const summary = ["[Contents](README.md)"];
  /** The gallery links to a chapter by its number. @type {Record<string, string>} */
  const redirects = {};
  for (const line of readFileSync(path.join(pages, "README.md"), "utf8").split("\n")) {
    const links = [...line.matchAll(LINK)];
    const items = links.map(([link]) => `- ${link}`);
    const row = line.match(/^\| (.+?) \| \[/)?.[1];
    if (line.startsWith("## ")) summary.push(line.slice(1));
    if (!row) {
      summary.push(...items);
      continue;
    }
    const title = row[0].toUpperCase() + row.slice(1);
    const page = links.length === 1 ? links[0][2] : `${row.toLowerCase().replace(/\W+/g, "-")}.md`;
    summary.push(`- [${title}](${page})`);
    if (links.length > 1) {
      summary.push(...items.map((item) => `  ${item}`));
      writeFileSync(path.join(pages, page), [`# ${title}`, ...items].join("\n"));
    }
    const number = parseInt(row);
    if (number) redirects[`/chapter-${number}.html`] = page.replace(/\.md$/, ".html");
  }
  writeFileSync(path.join(pages, "SUMMARY.md"), summary.join("\n"));
  return redirects;
}

/**
 * The site has no copy of the source code, and mdBook names the index's page otherwise than GitHub does.
 * @param {string} markdown
 */
function withSiteLinks(markdown) {
  return markdown
    .replace(LINK, (link, text, target) => (target.startsWith("../../") ? text : link))
    .replaceAll("](../README.md", "](../index.md");
}

/**
 * The site's content security policy forbids inline scripts and styles, so each script becomes a file.
 * @param {string} book The folder of the finished book.
 */
function obeyPolicy(book) {
  rewriteAll(book, ".html", (html, file) =>
    html
      .replaceAll(' style="clear: both"', "")
      .replace(/ style="text-align: (\w+)"/g, ' align="$1"')
      .replace(/<script>(.*?)<\/script>/gs, (_, code) => {
        const script = path.join(book, `inline-${createHash("sha256").update(code).digest("hex").slice(0, 8)}.js`);
        writeFileSync(script, code);
        return `<script src="${path.relative(path.dirname(file), script)}"></script>`;
      }),
  );
}

const book = path.resolve(process.env.TRUNK_STAGING_DIR ?? "dist", "manual");
const source = mkdtempSync(path.join(tmpdir(), "maximin-manual-"));
try {
  const pages = path.join(source, "src");
  cpSync("web/manual", source, { recursive: true });
  copyFileSync("public/favicon.svg", path.join(source, "theme/favicon.svg"));
  cpSync("docs", pages, { recursive: true });
  rewriteAll(pages, ".md", withSiteLinks);
  const env = { ...process.env, MDBOOK_LOG: "warn", MDBOOK_OUTPUT__HTML__REDIRECT: JSON.stringify(writeContents(pages)) };
  execFileSync("mdbook", ["build", source, "--dest-dir", book], { env, stdio: "inherit" });
  obeyPolicy(book);
} finally {
  rmSync(source, { recursive: true });
}

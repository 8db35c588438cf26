// Takes screenshots of dist/ for looking at: desktop, phone and embed, light and dark.
import path from "node:path";
import { parseArgs } from "node:util";
import { solved, withPlayground } from "./playground.js";

const USAGE = `Usage: node scripts/lib/screenshots.js OUTDIR FRAGMENT [--full] [--only NAME]
FRAGMENT is like "game=2,3,11;7,5,2". NAME is desktop, phone, embed, light, dark, or a pair such as phone-dark.`;

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  embed: { viewport: { width: 700, height: 500 } },
};

/** Time for the steps and figures, which follow the answer. */
const SETTLE_MS = 500;

const SHOTS = Object.entries(DEVICES).flatMap(([device, options]) =>
  /** @type {const} */ (["light", "dark"]).map((colorScheme) => ({
    name: `${device}-${colorScheme}`,
    linkOptions: device === "embed" ? ["embed=1"] : [],
    pageOptions: { ...options, colorScheme },
  })),
);

const { values, positionals } = parseArgs({
  options: { full: { type: "boolean" }, only: { type: "string" } },
  allowPositionals: true,
});
const [folder, fragment] = positionals;
const shots = SHOTS.filter(({ name }) => name.includes(values.only ?? ""));
if (positionals.length !== 2 || shots.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

await withPlayground(async (browser, siteUrl) => {
  for (const { name, linkOptions, pageOptions } of shots) {
    const page = await browser.newPage(pageOptions);
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => console.error(`${name}: ${error}`));
    page.on("console", (message) => message.type() === "error" && console.error(`${name}: ${message.text()}`));
    await page.goto(`${siteUrl}#${[fragment.replace(/^#/, ""), ...linkOptions].filter(Boolean).join("&")}`);
    await solved(page).catch(() => console.error(`${name}: no answer appeared`));
    await page.waitForTimeout(SETTLE_MS);
    const file = path.join(folder, `${name}.png`);
    await page.screenshot({ path: file, fullPage: values.full });
    console.log(file);
    await page.close();
  }
});

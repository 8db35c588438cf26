// Finds the installed Chromium. Run as a program, it prints the WebDriver capabilities that start it.
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : NAMES;
  const found = names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(existsSync);
  if (!found) throw new Error(`Found none of ${names.join(", ")}. Set CHROMIUM to a Chrome or Chromium program.`);
  return found;
}

/** How every test and benchmark starts the browser. */
export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { executablePath: binary, args } = launchOptions;
  console.log(JSON.stringify({ "goog:chromeOptions": { binary, args } }));
}

// Finds the installed Chromium. Loading this module fails if there is none.
import { existsSync } from "node:fs";
import path from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/**
 * The first of these programs that is on the path.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(existsSync);
}

/**
 * The program that an environment variable names, or else the first of `usual` on the path.
 * @param {string} variable
 * @param {string[]} usual
 */
export function findBrowser(variable, usual) {
  const named = process.env[variable];
  const names = named ? [named] : usual;
  const found = findProgram(names);
  if (!found) throw new Error(`Found none of ${names.join(", ")}. Set ${variable} to the browser's path.`);
  return found;
}

/** How every test and benchmark starts the browser. */
export const launchOptions = {
  executablePath: findBrowser("CHROMIUM", NAMES),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

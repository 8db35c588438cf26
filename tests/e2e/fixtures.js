import { readFileSync } from "node:fs";
import { test as base } from "@playwright/test";
import { solved } from "../../scripts/lib/playground.js";
import { listen, serveSite } from "../../scripts/lib/server.js";

export { answer, gameText, solved } from "../../scripts/lib/playground.js";
export const { expect } = base;

const HOST_PAGE = '<!doctype html><title>A course page</title><link rel="icon" href="data:,"><h1>Week 3</h1>';

function serveHostPage() {
  return listen((_request, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(HOST_PAGE));
}

/** A fixture that gives the address of a server, which all tests share. */
function serverFixture(start) {
  const fixture = async ({ browserName: _browserName }, use) => {
    const server = await start();
    await use(server.url);
    server.close();
  };
  return [fixture, { scope: "worker" }];
}

export const test = base.extend({
  siteUrl: serverFixture(serveSite),
  hostUrl: serverFixture(serveHostPage),

  // Any page error or console error fails the test, unless the test pushes a pattern for it on to this list.
  expectedErrors: [
    async ({ context }, use) => {
      const errors = [];
      const patterns = [];
      context.on("weberror", (event) => errors.push(String(event.error())));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(patterns);
      const unexpected = errors.filter((error) => !patterns.some((pattern) => pattern.test(error)));
      expect(unexpected, "page errors and console errors").toEqual([]);
    },
    { auto: true },
  ],

  // Loads the site afresh at a fragment such as "#game=3,1;2,0", without waiting for an answer.
  open: async ({ page, siteUrl }, use) => {
    await use(async (fragment = "") => {
      // A change of fragment alone would leave the last answer in view for a moment.
      if (page.url().startsWith(siteUrl)) await page.goto("about:blank");
      await page.goto(siteUrl + fragment);
    });
  },

  // Opens a game's text, with options such as "&embed=1", and returns the Answer region once it is solved.
  openGame: async ({ page, open }, use) => {
    await use(async (text, options = "") => {
      await open(`#game=${encodeURIComponent(text)}${options}`);
      return solved(page);
    });
  },

  // Puts the site in a sandboxed frame on a page of another origin, and returns the frame.
  embed: async ({ page, siteUrl, hostUrl }, use) => {
    await use(async (fragment) => {
      await page.goto(hostUrl);
      await page.evaluate((src) => {
        const frame = document.createElement("iframe");
        document.body.append(Object.assign(frame, { sandbox: "allow-scripts", width: 700, height: 500, src }));
      }, siteUrl + fragment);
      return page.frameLocator("iframe");
    });
  },
});

/** Opens the panel with this title, and returns it. */
export async function fold(page, title) {
  await page.locator("summary").getByText(title, { exact: true }).click();
  return page.locator("details", { hasText: title });
}

/** Pastes plain text, and HTML too if it is given. */
export function paste(target, text, html) {
  return target.evaluate((element, [text, html]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    if (html) clipboardData.setData("text/html", html);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, [text, html]);
}

/** Drops a file on a page or a frame. */
export function drop(view, name, bytes) {
  return view.locator("body").evaluate((body, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, [...bytes]]);
}

/** The text of a game of the gallery. */
export function example(name) {
  return readFileSync(`src/gallery/games/${name}.txt`, "utf8");
}

/** The fragment of a link to a game. */
export function link(text, options = "") {
  return `#game=${encodeURIComponent(text)}${options}`;
}

/** A named region of a lecture or an exercise, once it is not busy. */
export async function settled(view, name) {
  const region = view.getByRole("region", { name, exact: true });
  await region.and(view.locator('[aria-busy="false"]')).waitFor();
  return region;
}

// One way to drive a tab of each engine. Playwright drives only its own builds of Firefox and WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, Key, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findBrowser, findProgram, launchOptions } from "../../scripts/lib/chromium.js";

const SIZE = { width: 1280, height: 800 };

async function withPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: SIZE });
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(String(error)));
  let view = page;
  return {
    goto: (url) => (view = page).goto(url),
    enterFrame: async () => (view = await page.waitForFrame((frame) => frame.parentFrame() && frame.url().includes("#"))),
    evaluate: (script, ...values) => view.evaluate(script, ...values),
    click: (selector) => view.locator(selector).click(),
    pressRight: () => page.keyboard.press("ArrowRight"),
    takeErrors: async () => errors.splice(0),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so its MiniBrowser gets an X server of its own. */
async function withWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const environment = { ...process.env, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: "x11" };
  const service = new DriverService.Builder("WebKitWebDriver").setHostname("127.0.0.1").setEnvironment(environment).build();
  const stop = () => service.kill().finally(() => screen.kill());
  try {
    const driver = await new Builder().usingServer(await service.start()).forBrowser("MiniBrowser").build();
    await driver.manage().window().setRect(SIZE);
    const evaluate = (script, ...values) => driver.executeScript(script, ...values);
    const find = (css) => driver.wait(until.elementLocated({ css }));
    // WebDriver does not report a page's errors, so the page collects those that follow its load.
    const collectErrors = () => evaluate(() => addEventListener("error", ({ message }) => (window.errors ??= []).push(message)));
    return {
      goto: (url) => driver.get(url).then(collectErrors),
      enterFrame: () => driver.switchTo().frame(0).then(collectErrors),
      evaluate,
      click: (selector) => find(selector).click(),
      pressRight: () => driver.actions().sendKeys(Key.ARROW_RIGHT).perform(),
      // The other engines' drivers leave out this notice too, which only says that a size is reported a frame later.
      takeErrors: () => evaluate(() => window.errors?.splice(0).filter((error) => !error.startsWith("ResizeObserver loop")) ?? []),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** How each engine starts, and why it cannot here, if so. */
export const ENGINES = {
  Chromium: { start: () => withPuppeteer({ ...launchOptions, args: [...launchOptions.args, "--no-sandbox"] }) },
  Firefox: { start: () => withPuppeteer({ browser: "firefox", executablePath: findBrowser("FIREFOX", ["firefox", "firefox-esr"]) }) },
  WebKit: {
    start: withWebKit,
    absence: findProgram(["WebKitWebDriver"]) && findProgram(["Xvfb"]) ? undefined : "This needs WebKitWebDriver and Xvfb (Debian: webkit2gtk-driver, xvfb).",
  },
};

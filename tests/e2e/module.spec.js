// maximin.js: in a page, through a bundler, and as a package.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "./fixtures.js";

const GAME = "2 3 11; 7 5 2";

test("maximin.js solves in a browser, from another origin", async ({ page, hostUrl, siteUrl }) => {
  await page.goto(hostUrl);
  const results = await page.evaluate(async ([address, game]) => {
    const { solve } = await import(address);
    return [await solve(game, { only: ["bounds"] }), await solve("1 2; 3").catch((error) => error.message)];
  }, [`${siteUrl}maximin.js`, GAME]);
  expect(results).toEqual([{ bounds: { lower: "2", upper: "5", saddle_points: [] } }, expect.stringMatching(/row/i)]);
});

test("maximin.js answers calls that overlap or follow a fault, and a long one holds up no other", async ({ page, hostUrl, siteUrl }) => {
  await page.goto(hostUrl);
  const values = await page.evaluate(async (address) => {
    const { solve } = await import(address);
    const value = (text) => solve(text, { only: "solution" }).then((report) => report.solution.value, () => "fault");
    const all = [await value("1 0; 0 1"), await value("1 2; 3"), ...(await Promise.all(["2 0; 0 2", "3 0; 0 3"].map(value)))];
    const long = solve("board: hex 11\nplayed: a1 b2 c3 d4", { only: "moves", timeLimit: 20 });
    return [...all, await Promise.race([long, value("4 0; 0 4")])];
  }, `${siteUrl}maximin.js`);
  expect(values).toEqual(["1/2", "fault", "1", "3/2", "2"]);
});

for (const minify of [false, true]) {
  test(`maximin.js solves in a worker and in Node.js once a bundler has lowered it${minify ? " and minified it" : ""}`, async ({ page, hostUrl }) => {
    const contents = `import { solve } from "./dist/maximin.js";
      solve("${GAME}").then((report) => console.log(report.solution.value));`;
    const options = { stdin: { contents, resolveDir: "." }, bundle: true, target: "es2016", minify, keepNames: minify, write: false };
    const [{ text }] = buildSync(options).outputFiles;
    expect(execFileSync("node", { input: text, encoding: "utf8" })).toBe("49/11\n");

    await page.goto(hostUrl);
    // With this, an answer can only come from the worker.
    await page.evaluate(() => delete WebAssembly.instantiate);
    const [message] = await Promise.all([page.waitForEvent("console", { timeout: 10_000 }), page.addScriptTag({ content: text })]);
    expect(message.text()).toBe("49/11");
  });
}

for (const [fault, sabotage, outcome] of [
  ["cannot start", "throw new Error('No start.');", "49/11"],
  ["cannot read the question", "addEventListener('message', (event) => { event.stopImmediatePropagation(); dispatchEvent(new MessageEvent('messageerror')); });", "49/11"],
  ["runs out of memory", "WebAssembly.instantiate = () => Promise.reject(new RangeError('No memory.'));", /^The solver stopped.*No memory/],
  ["cannot send its answer", "{ const post = postMessage; postMessage = (reply) => post(reply.json ? Symbol() : reply); }", /^The solver’s worker failed/],
]) {
  test(`a call of maximin.js settles when its worker ${fault}`, async ({ page, hostUrl, siteUrl, expectedErrors }) => {
    expectedErrors.push(/No start/);
    await page.goto(hostUrl);
    const result = await page.evaluate(async ([address, game, sabotage]) => {
      window.Blob = class extends Blob {
        constructor(parts, options) {
          super(options?.type === "text/javascript" ? [sabotage, ...parts] : parts, options);
        }
      };
      const { solve } = await import(address);
      return solve(game).then((report) => report.solution.value, (error) => error.message);
    }, [`${siteUrl}maximin.js`, GAME, sabotage]);
    expect(result).toMatch(outcome);
  });
}

test("npm pack makes a package that runs and type-checks outside the checkout, under the alias maximin", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "maximin-"));
  const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();
  try {
    writeFileSync(path.join(folder, "package.json"), '{ "type": "module" }');
    const tarball = run("npm", "pack", path.resolve("dist"));
    expect(tarball).toMatch(/^maximin-games-[\d.]+\.tgz$/);
    run("npm", "install", "--offline", "--no-audit", "--no-fund", `maximin@file:${tarball}`);
    writeFileSync(path.join(folder, "use.js"), `import { solve } from "maximin";
      const { solution } = await solve("1,5 0; 0 1,5", { only: ["solution"], comma: "decimal" });
      const { unfinished } = await solve("board: hex 11\\nplayed: a1 b2 c3 d4", { only: "moves", timeLimit: 0.05 });
      const { bounds } = await solve("parameter: a = 1\\nparameter: b = 1\\na+b", { set: { a: 0.5, b: "1/3" }, vary: "b" });
      console.log(solution?.value, unfinished?.[0], bounds?.lower);`);
    expect(run("node", "use.js")).toBe("3/4 moves 5/6");
    run(path.resolve("node_modules/.bin/tsc"), ..."--noEmit --strict --checkJs --allowJs --module nodenext --target es2022 use.js".split(" "));
  } finally {
    rmSync(folder, { recursive: true });
  }
});

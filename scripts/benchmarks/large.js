// Large games in the page: the time from a paste to the answer, and the longest task on the main thread.
import { solved, withPlayground } from "../lib/playground.js";
import { labelledText, matrixText, pairsText, randomMatrix } from "./games.js";
import { pokerText } from "./programs.js";
import { milliseconds } from "./table.js";

const LONGEST_TASK_MS = 100;
/** The browser reports no shorter task. */
const LONG_TASK_MS = 50;
const SETTLE_MS = 1500;

const SMALL_MATRIX = "2 3 11; 7 5 2";
const FIRST_CELL = "[role=gridcell] input";

/** @type {[name: string, start: string, text: () => string, options?: { answerMs?: number, into?: string }][]} */
const CASES = [
  ["zero-sum 100x100", SMALL_MATRIX, () => matrixText(randomMatrix(100, 100, 0)), { answerMs: 200 }],
  ["zero-sum 500x500", SMALL_MATRIX, () => matrixText(randomMatrix(500, 500, 0))],
  ["500x500 at a cell", SMALL_MATRIX, () => matrixText(randomMatrix(500, 500, 0)), { into: FIRST_CELL }],
  ["500x500 decimals", SMALL_MATRIX, () => matrixText(randomMatrix(500, 500, 0).map((row) => row.map((entry) => entry / 10)))],
  ["500x500 labelled", SMALL_MATRIX, () => labelledText(randomMatrix(500, 500, 0))],
  ["equilibria 18x18", "(2, 1) (0, 0); (0, 0) (1, 2)", () => pairsText(18, 18, 0)],
  ["poker, 26 cards", "A\n  a -> 1", () => pokerText(26)],
  ["hex 6", "board: hex 2", () => "board: hex 6"],
];

/**
 * Runs in the page, and waits for an answer.
 * @param {Element} target
 * @param {string} text
 */
async function paste(target, text) {
  const answer = /** @type {Element} */ (document.querySelector(".answer"));
  const answered = new Promise((resolve) => {
    new MutationObserver(() => answer.ariaBusy === "false" && resolve(null)).observe(answer, { attributeFilter: ["aria-busy"] });
  });
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  // The test's own script is no part of the page's task.
  await new Promise((resolve) => setTimeout(resolve));
  const start = performance.now();
  target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  await answered;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} action
 */
async function longestTask(page, action) {
  const tasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const durations = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    return durations;
  });
  await action();
  await page.waitForTimeout(SETTLE_MS);
  return Math.max(0, ...(await tasks.jsonValue()));
}

/** @param {import("@playwright/test").Page} page */
async function scroll(page) {
  await page.locator(".cells, .surface").first().hover();
  for (let turn = 0; turn < 20; turn++) await page.mouse.wheel(300, 400);
}

/** @returns {Promise<import("./table.js").Table>} */
export function large() {
  return withPlayground(async (browser, siteUrl) => {
    const rows = [];
    for (const [name, start, game, { answerMs = Infinity, into = "body" } = {}] of CASES) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(`${siteUrl}#game=${encodeURIComponent(start)}`);
      await solved(page);
      await page.waitForTimeout(SETTLE_MS);
      let time = 0;
      const solving = await longestTask(page, async () => (time = await page.locator(into).first().evaluate(paste, game())));
      const isSolved = !(await page.locator(".answer .skipped").count());
      const scrolling = await longestTask(page, () => scroll(page));
      const tasks = [solving, scrolling].map((task) => (task ? milliseconds(task) : `under ${LONG_TASK_MS} ms`));
      const passed = isSolved && time <= answerMs && Math.max(solving, scrolling) <= LONGEST_TASK_MS;
      rows.push({ cells: [name, isSolved ? milliseconds(time) : "not solved", ...tasks], passed });
      await page.close();
    }
    return { title: `Pasting a large game; no task may take over ${LONGEST_TASK_MS} ms`, columns: ["game", "answer", "longest task", "then scrolling"], rows };
  });
}

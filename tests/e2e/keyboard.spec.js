import { example, expect, link, settled, solved, test } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The focus is on something that can be seen and is not disabled, inside `within`. */
function expectFocus(page, within = ".page") {
  return expect(page.locator(`:is(${within}, ${within} *):focus:not(:disabled)`)).toBeVisible();
}

/** Reaches a control with Tab alone, presses it, and checks that the keyboard has not lost its place. */
async function press(page, control, { key = "Enter", within } = {}) {
  await control.waitFor();
  for (let tabs = 0; !(await control.evaluate((element) => element.matches(":focus"))); tabs++) {
    expect(tabs, "presses of Tab").toBeLessThan(60);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press(key);
  await expectFocus(page, within);
}

const FIRST_TRIES = {
  "market-stall": (page) => press(page, page.getByRole("button", { name: /^Ice cream, Sun/ })),
  entry: (page) => press(page, page.getByRole("radio", { name: "out" }), { key: "Space" }),
  "ttt-maker-breaker": (page) => press(page, page.getByRole("radio").first(), { key: "ArrowDown" }),
};

for (const [name, firstTry] of Object.entries(FIRST_TRIES)) {
  test(`${name} is practised to its end by keyboard alone`, async ({ page, open }) => {
    await open(link(example(name), "&exercise=1"));
    const question = await settled(page, "Question");
    const act = (label) => press(page, button(page, label), { within: ".question" });
    await firstTry(page);
    await act("Check");
    await expect(question.locator(".feedback:not(.right)")).toBeVisible();
    for (let hint = 0; hint < 3; hint++) await act("Show a hint");
    for (;;) {
      await act("Show the answer");
      await expect(page.getByRole("region", { name: "The answer" })).toBeFocused();
      if (await button(page, "Next question").isHidden()) break;
      await act("Next question");
      await expect(question.getByRole("heading", { level: 2 })).toBeFocused();
    }
    await press(page, button(page, "See the worked solution"), { within: "main" });
    await solved(page);
  });
}

test("the focus stays near a button that goes or is disabled", async ({ page, openGame }) => {
  const act = async (control, within) => {
    await control.press("Enter");
    await expectFocus(page, within);
  };
  await openGame(example("entry"));
  await act(page.locator("summary", { hasText: "Solve it backwards" }));
  const next = page.locator(".stepper").getByRole("button", { name: "Next" });
  await expect(next).toBeEnabled();
  while (await next.isEnabled()) await act(next, ".stepper");
  await act(button(page, "Gallery"), "dialog");
  await act(page.getByRole("link", { name: /^Stag hunt/ }), ".masthead");
  await act(button(page, "Undo"), "main");
  await act(button(page, "Practice"), "dialog");
  await act(button(page, "Try it now"), ".exercise");
});

test("the focus stays in the answer through Stop and Try again", async ({ page, open }) => {
  await open(link("board: mnk 15 15 5"));
  for (const name of ["Stop", "Try again", "Stop"]) {
    await page.getByRole("region", { name: "Answer" }).getByRole("button", { name }).press("Enter");
    await expectFocus(page, ".answer");
  }
});

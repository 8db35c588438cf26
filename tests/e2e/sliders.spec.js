import { answer, expect, fold, gameText, link, settled, solved, test } from "./fixtures.js";

const MATRIX = "parameter: t = 2 in [-2, 4]\n0 2\nt 1";
/** Its thresholds are 5/3 and 5. */
const PAIRS = "parameter: c = 1 in [-4, 8]\n| 1, 8 | 2c + 4, 1 - c | 9 - c, 2 |\n| 2c + 9, 6 | 9 - c, 9 | 3 - c, 7 |\n| 1, 2 | -c, 8 | 9, 5 |";
const HAWK_DOVE = "parameter: v = 2\nparameter: c = 3 in [0, 6]\n| | Hawk | Dove |\n| Hawk | (v-c)/2, (v-c)/2 | v, 0 |\n| Dove | 0, v | v/2, v/2 |";

const slider = (view, name) => view.getByRole("slider", { name, exact: true });
const value = (view, name) => view.getByRole("textbox", { name: `Value of ${name}`, exact: true });
const cell = (page, at) => page.locator("[role=gridcell] input").nth(at);

/** The pixel of a share of a slider's track. */
async function along(control, share) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + 9 + share * (width - 18), y + height / 2];
}

test("a letter typed into a cell gets its slider in one click, and a bad formula is marked at its character", async ({ page, openGame }) => {
  await openGame("0 2\n3 1");
  await cell(page, 2).click();
  await page.keyboard.type("2*)t");
  await expect(page.getByRole("alert")).toContainText("Expected");
  await expect(page.locator(".fault mark")).toHaveText([")", ")"]);
  await cell(page, 2).fill("t");
  await page.getByRole("button", { name: "Add a slider for t" }).click();
  await value(page, "t").fill("3");
  await expect(await solved(page)).toContainText("3/2");
  await expect(page.locator(".values")).toHaveText("3");
  await page.getByRole("button", { name: "Remove the slider of t" }).click();
  await expect(cell(page, 2)).toHaveValue("t");
  await expect(page.getByRole("button", { name: "Add a slider for t" })).toBeVisible();
});

test("a drag moves the answer live, keeps its place and is one step to undo", async ({ page, openGame }) => {
  await openGame(PAIRS);
  await expect(page.locator(".threshold")).toHaveText(["5/3", "5"]);
  const place = await slider(page, "c").boundingBox();
  const before = await answer(page).textContent();
  await page.mouse.move(...(await along(slider(page, "c"), 5 / 12)));
  await page.mouse.down();
  await page.mouse.move(...(await along(slider(page, "c"), 0.6)), { steps: 10 });
  await expect(await solved(page)).not.toHaveText(before);
  expect(await slider(page, "c").boundingBox()).toEqual(place);
  await page.mouse.up();
  await expect(value(page, "c")).toHaveValue("3.2");
  await expect(page).toHaveURL(/3\.2/);
  await expect(page.locator(".details")).toContainText("52/5");
  await page.keyboard.press("Control+z");
  await expect(gameText(page)).toHaveValue(PAIRS);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("a move past a threshold lands on it first, by pointer or by key", async ({ page, openGame }) => {
  await openGame(PAIRS);
  await page.locator(".threshold").first().waitFor({ state: "attached" });
  const spoken = await slider(page, "c").evaluateHandle((input) => {
    const texts = [];
    new MutationObserver(() => texts.push(input.ariaValueText)).observe(input, { attributeFilter: ["aria-valuetext"] });
    return texts;
  });
  await page.mouse.move(...(await along(slider(page, "c"), 1 / 3)));
  await page.mouse.down();
  await page.mouse.move(...(await along(slider(page, "c"), 1 / 2)));
  await expect(value(page, "c")).toHaveValue("2");
  await page.mouse.up();
  for (const key of ["PageDown", "ArrowLeft", "End", "ArrowRight"]) await page.keyboard.press(key);
  await expect.poll(() => spoken.jsonValue()).toEqual(["0", "5/3, a threshold", "2", "5/3, a threshold", "1.6", "8"]);
});

test("the slider that is touched is the varied one, and the link says so", async ({ page, openGame }) => {
  await openGame(HAWK_DOVE);
  await expect(page.locator(".threshold")).toHaveText(["0", "3"]);
  await expect(page.locator(".circled")).toHaveCount(2);
  await slider(page, "c").press("Home");
  await expect(page.locator(".threshold")).toHaveText(["2"]);
  await expect(page.locator(".circled")).toHaveCount(1);
  await expect(page).toHaveURL(/&vary=c/);
  await page.reload();
  await expect(page.getByRole("button", { name: "Vary c" })).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".threshold")).toHaveText(["2"]);
});

test("a range is typed without harm to the value, and an undefined payoff keeps the slider", async ({ page, openGame }) => {
  await openGame("parameter: t = 3\n1/(t-2) 1\n0 3");
  const upper = page.getByRole("textbox", { name: "Greatest value of t" });
  await upper.pressSequentially("10");
  await expect(gameText(page)).toHaveValue(/t = 3 in \(-inf, 10\]/);
  await value(page, "t").fill("11");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("t cannot be 11");
  await upper.fill("2");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("division by zero");
  await slider(page, "t").press("ArrowLeft");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("sliders move in a locked frame and in a lecture, and an exercise has none", async ({ page, open, embed }) => {
  const frame = await embed(link(MATRIX, "&embed=1&edit=0"));
  await slider(frame, "t").press("End");
  await expect(await solved(frame)).toContainText("8/5");
  await expect(frame.locator(".display .values")).toContainText("4");
  await expect(frame.getByRole("button", { name: "Remove the slider of t" })).toHaveCount(0);
  await open(link(MATRIX, "&step=999"));
  await slider(page, "t").press("End");
  await expect(await settled(page, "Step")).toContainText("8/5");
  await open(link(MATRIX, "&exercise=1"));
  await settled(page, "Question");
  await expect(page.getByRole("slider")).toHaveCount(0);
});

test("a plot against the parameter is read out, and a drag on it moves the slider", async ({ page, openGame }) => {
  await openGame(MATRIX, "&picture=value-cases");
  const plot = page.locator(".plot .surface").first();
  await plot.hover();
  await expect(page.locator(".readout").first()).toContainText(/^t = /);
  const { x, y, width, height } = await plot.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width + 30, y + height / 2, { steps: 5 });
  await expect(await solved(page)).toContainText("8/5");
  expect((await plot.boundingBox()).y).toBe(y);
  await page.mouse.up();
  await expect(value(page, "t")).toHaveValue("4");
});

test("tools that rewrite cells keep their formulas", async ({ page, openGame }) => {
  await openGame(MATRIX, "&picture=picture");
  await expect(page.getByRole("spinbutton")).toHaveCount(3);
  await (await fold(page, "Shift and scale the payoffs")).getByRole("button", { name: "Apply to the game" }).click();
  await page.getByRole("button", { name: "Open as a strategic game" }).click();
  await value(page, "t").fill("4");
  await expect(page.locator(".values")).toHaveText("11, −11");
});

test("a finger drags a slider", async ({ page, openGame }) => {
  await openGame(MATRIX);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  for (const [type, share] of [["touchStart", 2 / 3], ["touchMove", 0.8], ["touchMove", 0.9], ["touchMove", 1]]) {
    const [x, y] = await along(slider(page, "t"), share);
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(value(page, "t")).toHaveValue("4");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(gameText(page)).toHaveValue(MATRIX);
});

import { example, expect, fold, gameText, link, settled, solved, test } from "./fixtures.js";

const MEETING = `title: Meeting
players: Ann, Bo

# she hopes so
state: 1/2, Bo is keen
| | B | S |
| B | 2, 1 | 0, 0 |
| S | 0, 0 | 1, 2 |

state: 1/2, Bo is shy
(2, 0) (0, 2)
(0, 1) (1, 0)`;

const CORRELATED = `players: Ann, Bo\n${[["1/3", "low", "low"], ["1/6", "low", "high"], ["1/6", "high", "low"], ["1/6", "high", "high"], ["1/6", "odd", "high"]]
  .map(([prior, ann, bo], at) => `state: ${prior}, Ann is ${ann}, Bo is ${bo}\n(${at}, 1) (0, 0)\n(0, 0) (1, 2)`)
  .join("\n")}`;

const group = (page, name) => page.getByRole("group", { name, exact: true });
const box = (view, name) => view.getByRole("textbox", { name, exact: true });
const button = (view, name) => view.getByRole("button", { name, exact: true });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Replaces a box's text key by key. The box must keep the focus and its place throughout. */
async function retype(field, text) {
  await field.click();
  await field.press("ControlOrMeta+a");
  const top = (await field.boundingBox()).y;
  for (const key of ["Backspace", ...text]) {
    await field.page().keyboard.press(key);
    await expect(field).toBeFocused();
    expect((await field.boundingBox()).y, `after ${key}`).toBe(top);
  }
  await expect(field).toHaveValue(text);
}

async function startNew(page, shelf) {
  await button(page, "Gallery").click();
  await button(page.getByRole("region", { name: shelf }), "Start a new one").click();
}

test("a table gains a state, and loses it again", async ({ page, openGame }) => {
  await openGame(example("bach-or-stravinsky"));
  await button(page, "Add a state").click();
  await expect(page.getByRole("grid")).toHaveCount(2);
  await expect(page.getByText("Read as a Bayesian game")).toBeVisible();
  const [first, second] = await Promise.all([1, 2].map((at) => group(page, `State ${at}`).boundingBox()));
  expect(second.y).toBe(first.y);
  await button(page, "Remove state 2").click();
  await expect(page.getByText("Read as a 2×2")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("grid")).toHaveCount(2);
});

test("every box of a state takes its keys, and a fault is marked at its state", async ({ page, openGame }) => {
  await openGame(MEETING);
  const [keen, shy] = [group(page, "State 1"), group(page, "State 2")];
  await retype(box(shy, "Type of Bo"), "cold, aloof");
  await retype(box(shy, "Name of column 2"), "Opera");
  await retype(box(keen, "Column player's name"), "Anna");
  await expect(box(keen, "S, Opera")).toHaveValue("1, 2");
  await retype(box(shy, "B, B"), "2, c");
  await expect(box(shy, "B, B")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator(".faulty")).toHaveAccessibleName("State 2");
  await button(page, "Add a slider for c").click();
  await retype(box(shy, "Probability"), "3/2");
  await expect(page.getByText("The probabilities sum to 2, not 1.")).toBeVisible();
  await button(page, "Scale them").click();
  await retype(box(page, "Title"), "Ours");
  await expect(gameText(page)).toHaveValue(/^title: Ours\nplayers: Ann, Anna\nparameter: c.*# she hopes so\nstate: 1\/4, Anna is keen.*state: 3\/4, Anna is "cold, aloof".*2, c/s);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("keys move within one state's grid, and a paste grows every table", async ({ page, openGame }) => {
  await openGame(MEETING);
  const shy = group(page, "State 2");
  await box(shy, "B, B").click();
  await page.keyboard.press("Enter");
  await expect(box(shy, "S, B")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await page.evaluate(() => navigator.clipboard.writeText("\tB\tS\nB\t1, 1\t2, 2\nS\t3, 3\t4, 4\nHome\t5, 5\t6, 6"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(box(shy, "Home, S")).toHaveValue("6, 6");
  await expect(box(group(page, "State 1"), "Home, S")).toHaveValue("0, 0");
  await expect(box(group(page, "State 1"), "B, B")).toHaveValue("2, 1");
  await button(shy, "Add a column").click();
  await expect(shy.getByRole("gridcell").getByRole("textbox").nth(2)).toBeFocused();
  await button(page, "Add a player").click();
  await expect(page.getByText("Read as a Bayesian game with 3 players")).toBeVisible();
});

test("rings mark an equilibrium, and only a player who knows the state has underlines", async ({ page, openGame }) => {
  await openGame(MEETING);
  await expect(page.locator(".circled input")).toHaveCount(2);
  await expect(group(page, "State 1").locator(".circled input")).toHaveAccessibleName("B, B");
  await expect(group(page, "State 2").locator(".circled input")).toHaveAccessibleName("B, S");
  await expect(page.locator(".states u.player-1")).toHaveCount(4);
  await expect(page.locator(".states u.player-0")).toHaveCount(0);
});

test("many states have tabs, and a shared type is renamed in all", async ({ page, openGame }) => {
  await openGame(CORRELATED);
  await expect(page.getByRole("grid")).toHaveCount(1);
  await retype(box(page, "Name of type 1 of Ann"), "higher");
  await expect(page.getByRole("tab", { name: /higher/ })).toHaveCount(2);
  await page.getByRole("tab", { name: /odd/ }).click();
  await button(page, "Duplicate state 5").click();
  await expect(box(group(page, "State 6"), "Probability")).toBeFocused();
  await expect(box(group(page, "State 6"), "Probability")).toHaveValue("1/12");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const [label, summary] of [["Harsanyi’s tree", "Read as a game tree"], ["Expanded table", "Read as a 2×4"]]) {
  test(`${label} opens, with a way back`, async ({ page, openGame }) => {
    await openGame(MEETING);
    await button(page, label).click();
    await expect(page.getByText(summary)).toBeVisible();
    await button(page, "Bring it back").click();
    await expect(gameText(page)).toHaveValue(MEETING);
  });
}

test("a locked page has the marks, and an exercise has none", async ({ page, open, openGame }) => {
  await openGame(MEETING, "&embed=1&edit=0");
  await expect(page.locator(".display .circled")).toHaveCount(2);
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await open(link(MEETING, "&exercise=1"));
  await settled(page, "Question");
  await expect(page.locator(".display td .part")).toHaveCount(8);
  await expect(page.locator(".display :is(.circled, u)")).toHaveCount(0);
});

test("pointing at the working lights a state's table", async ({ page, openGame }) => {
  await openGame(MEETING);
  await page.locator(".work [data-parts~='c5']").first().hover();
  await expect(group(page, "State 2").locator("[role=gridcell].lit").first()).toBeVisible();
});

test("a signalling game is filled in from the gallery's blank one", async ({ page, open }) => {
  await open();
  await startNew(page, "Signalling games");
  const [strong, weak] = [group(page, "Type 1"), group(page, "Type 2")];
  await retype(box(strong, "Name of the type"), "strong");
  await retype(box(strong, "Probability"), "0.9");
  await retype(box(weak, "Probability"), "1/10");
  await retype(box(weak, "Name of row 1"), "beer");
  await retype(box(strong, "Name of column 1"), "duel");
  await retype(box(strong, "beer, duel"), "-1, 1/2");
  await box(weak, "beer, duel").click();
  await page.evaluate(() => navigator.clipboard.writeText("0, 1\t2, 0\n1, 1\t3, 0"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(gameText(page)).toHaveValue(/strong 0.9 -> Sender\n {4}beer -> Receiver \[saw beer\]\n {6}duel -> -1, 1\/2\n.*duel -> 1, 1\n {6}d -> 3, 0/s);
  await button(weak, "Add a row").click();
  await button(page, "Add a type").click();
  await expect(page.getByText("Read as a game tree with 2 players and 31 nodes")).toBeVisible();
  await expect(await solved(page)).toContainText("perfect Bayesian");
});

test("the signalling form keeps a tree's title, comments and formulas", async ({ page, openGame }) => {
  const text = example("beer-and-quiche").replace("chance", "# the prior\nchance").replace("players:", "parameter: c = 1\nplayers:").replace("1, 0", "2c - 1, 0");
  await openGame(text);
  await fold(page, "Types, messages and replies");
  await retype(box(group(page, "Type 1"), "Name of the type"), "tough");
  await expect(gameText(page)).toHaveValue(/^title: Beer and quiche\nabout: A stranger.*parameter: c = 1.*# the prior\nchance\n {2}tough 9\/10.*2c - 1, 0/s);
  await page.keyboard.press("Control+z");
  await expect(gameText(page)).toHaveValue(text);
});

test("an auction is entered in its form, and opens as a table or as states", async ({ page, open }) => {
  await open();
  await startNew(page, "Auctions");
  await page.getByRole("combobox", { name: "Rule" }).selectOption("second price");
  await retype(box(page, "Name of bidder 2"), "Anna");
  await retype(box(page, "Value of bidder 2"), "1/0");
  await expect(box(page, "Value of bidder 2")).toHaveAttribute("aria-invalid", "true");
  await retype(box(page, "Value of bidder 2"), "2.5");
  await retype(box(page, "Step between bids"), "1/2");
  await retype(box(page, "Reserve"), "1");
  await expect(gameText(page)).toHaveValue("auction: second price\nbidders: Ann, Anna\nvalues: 4, 2.5\nbids: 0..4 step 1/2\nties: lottery\nreserve: 1\n");
  await button(page, "Open as a table").click();
  await expect(page.getByText("Read as a 9×9")).toBeVisible();
  await page.goBack();
  await button(page, "Add a bidder").click();
  await expect(box(page, "Value of bidder 3")).toBeFocused();
  await button(page, "Remove bidder 3").click();
  await page.getByRole("combobox", { name: "Values" }).selectOption("private, from one list");
  await retype(box(page, "Values"), "1, 3");
  await retype(box(page, "Probabilities"), "1/4, 3/4");
  await button(page, "Open as a game with states").click();
  await expect(page.getByText("Read as a Bayesian game with 2 players and 4 states")).toBeVisible();
  await button(page, "Bring it back").click();
  await page.getByRole("combobox", { name: "Values" }).selectOption("private, uniform on an interval");
  await expect(box(page, "Greatest value")).toHaveValue("3");
  await expect(await solved(page)).toContainText("bid");
});

for (const [name, text, control] of [["states", MEETING, "Remove state 2"], ["an auction", example("auction-known"), "Add a bidder"]]) {
  test(`a saved file of ${name} opens again, and so does the recent game`, async ({ page, open, openGame }) => {
    await openGame(text);
    await box(page, "Title").fill("Kept");
    const edited = await gameText(page).inputValue();
    await button(page, "Export").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
    await open();
    await page.locator("input[type=file]").setInputFiles(await download.path());
    await expect(gameText(page)).toHaveValue(edited);
    await open();
    await button(page, "Recent").click();
    await page.getByRole("dialog").getByText("Kept", { exact: true }).click();
    await expect(button(page, control)).toBeVisible();
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("states are added and edited by taps", async ({ page, openGame }) => {
    await openGame(MEETING);
    await page.getByRole("tab", { name: /shy/ }).tap();
    await box(page, "S, S").tap();
    await page.keyboard.type("7, 8");
    await button(page, "Add a state").tap();
    await expect(page.getByRole("tab", { name: "1/3 · type 3" })).toBeInViewport({ ratio: 1 });
    await expect(gameText(page)).toHaveValue(/Bo is shy.*7, 8.*Bo is type 3/s);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

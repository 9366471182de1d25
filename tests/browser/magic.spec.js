import { expect, expectAccessible, open, test } from "./fixtures.js";

const cells = (page) => page.locator("#magic .cell");
const caption = (page) => page.locator("#magic .caption:visible");
const litRules = (page) => page.locator("#magic-rules [aria-current=true]:visible b:visible");
const button = (page, name) => page.locator("#magic").getByRole("button", { name, exact: true });
const order = (page) => page.locator("#magic-order");
const upTo = (square, step) => square.map((number) => (number <= step ? `${number}` : ""));

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function typeOrder(page, text) {
  await order(page).fill(text);
  await order(page).press("Enter");
}

/** The parts of a step's drawing that are there. */
const drawn = (page) =>
  page.locator("#magic .magic-board").evaluate((board) =>
    ["ghost", "bounce", "first", "second"].filter((part) => board.querySelector(`.${part}`).getAttribute("d")),
  );

const [start, plain, top, right, corner, taken] = [
  ["Start", []],
  ["Plain move", ["first"]],
  ["Off the top", ["ghost", "first", "second"]],
  ["Off the right", ["ghost", "first", "second"]],
  ["Off the corner", ["ghost", "bounce", "second"]],
  ["Cell taken", ["bounce", "second"]],
];
const siamese = [8, 1, 6, 3, 5, 7, 4, 9, 2];
const middleRight = [2, 7, 6, 9, 5, 1, 4, 3, 8];

for (const [method, square, rules] of [
  ["siamese", siamese, [start, top, right, taken, plain, plain, corner, right, top]],
  ["middle-right", middleRight, [start, right, top, taken, plain, plain, corner, top, right]],
]) {
  test(`${method} steps cell by cell, and back again`, async ({ page }) => {
    await open(page, `#/magic?method=${method}`);
    const expectStep = async (step) => {
      const [rule, parts] = rules[step - 1];
      const at = square.indexOf(step);
      await expect(cells(page)).toHaveText(upTo(square, step));
      await expect(litRules(page)).toHaveText([rule]);
      await expect(caption(page)).toContainText(`row ${Math.floor(at / 3) + 1}, column ${(at % 3) + 1}`);
      expect(await drawn(page)).toEqual(parts);
    };
    for (let step = 1; step <= 9; step++) {
      await button(page, "Next step").click();
      await expectStep(step);
    }
    await expect(page.locator("#magic .sum.right")).toHaveText(Array(8).fill("15"));
    for (let step = 8; step >= 1; step--) {
      await press(page, "ArrowLeft");
      await expectStep(step);
    }
    await expect(page.locator("#magic .sum.right")).toHaveCount(0);
  });
}

test("the ghost lies just outside the grid, where the move lands", async ({ page }) => {
  await open(page, "#/magic?step=2");
  const cell = await cells(page).nth(2).boundingBox();
  const ghost = await page.locator("#magic .ghost").boundingBox();
  expect(ghost.x + ghost.width / 2).toBeCloseTo(cell.x + cell.width / 2, 0);
  expect(ghost.y + ghost.height / 2).toBeCloseTo(cell.y - cell.height / 2, 0);
});

test("sums grow, a filled cell leads to its step, and the link follows", async ({ page }) => {
  await open(page, "#/magic?method=siamese&order=3&step=6");
  await expect(page.locator("#magic .sum")).toHaveText(["7", "8", "6", "15", "7", "6", "8", "7"]);
  await cells(page).nth(0).click();
  await expect(cells(page)).toHaveText(upTo(siamese, 6));
  await cells(page).nth(3).click();
  await expect(cells(page)).toHaveText(upTo(siamese, 3));
  await expect(page.locator("#magic .trail.far")).toBeHidden();
  await page.getByLabel("Draw the path from 1").check();
  await expect(page.locator("#magic .trail.far")).toBeVisible();
  await expect(page).toHaveURL(/#\/magic\?method=siamese&order=3&step=3&path=1$/);
});

test("play runs to the end", async ({ page }) => {
  await open(page, "#/magic?order=4");
  await press(page, "] ] ] ] ] Space");
  await expect(caption(page)).toContainText("Every line adds up to 34");
  await expect(button(page, "Play")).toBeVisible();
});

test("side by side keeps in step, and ends with the mirror", async ({ page }) => {
  await open(page, "#/magic");
  await button(page, "Side by side").click();
  await press(page, "ArrowRight ArrowRight");
  await expect(cells(page)).toHaveText([...upTo(siamese, 2), ...upTo(middleRight, 2)]);
  await expect(litRules(page)).toHaveText(["Off the top", "Off the right"]);
  await press(page, "End");
  await expect(caption(page)).toContainText("mirror image");
  await expect(page.locator("#magic .siamese .near-side")).toHaveText(["8", "1", "3"]);
  await expect(page.locator("#magic .middle-right .near-side")).toHaveText(["1", "3", "8"]);
  await cells(page).nth(9).click();
  await expect(caption(page)).toContainText("For 2,");
});

test("a practice round with one mistake, by keyboard alone", async ({ page }) => {
  await open(page, "#/magic");
  const tabTo = async (key, target) => {
    for (let presses = 0; presses < 30 && !(await target.evaluate((it) => it.matches(":focus"))); presses++) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };
  await tabTo("Tab", button(page, "Practice"));
  await press(page, "Enter");
  await tabTo("Shift+Tab", cells(page).first());
  await press(page, "ArrowRight Enter ArrowDown Enter");
  await expect(caption(page)).toContainText("Step aside only for a taken cell or the corner");
  await expect(cells(page)).toHaveText(upTo(siamese, 1));
  const diagonal = "ArrowUp ArrowRight Enter";
  const down = "ArrowDown Space";
  for (const keys of ["ArrowUp", diagonal, diagonal, down, diagonal, diagonal, down, diagonal, diagonal]) {
    await press(page, keys);
  }
  await expect(cells(page)).toHaveText(upTo(siamese, 9));
  await expect(caption(page)).toHaveText("Done: every line adds up to 15. You made 1 mistake and took 0 hints.");
});

test("hints give the rule and then the cell, and the transport's keys give nothing away", async ({ page }) => {
  await open(page, "#/magic?order=6&mode=practice&step=4");
  await press(page, "End ArrowRight");
  await button(page, "Hint").click();
  await expect(caption(page)).toContainText("off the top");
  await expect(litRules(page)).toHaveText(["Off the top", "U"]);
  await expect(page.locator("#magic .hinted")).toHaveCount(0);
  await press(page, "h");
  await page.locator("#magic .hinted").click();
  await expect(cells(page).nth(28)).toHaveText("5");
  await button(page, "Start again").click();
  await expect(page.locator("#magic .filled")).toHaveCount(0);
});

test("an order picks a method that fits, and order 2 explains itself", async ({ page }) => {
  await open(page, "#/magic?method=middle-right");
  for (const [wanted, method] of [[5, "middle-right"], [8, "complement"], [10, "lux"], [1, "middle-right"]]) {
    await typeOrder(page, `${wanted}`);
    await expect(page.locator("#magic-method")).toHaveValue(method);
    await expect(cells(page)).toHaveCount(wanted * wanted);
  }
  await button(page, "Larger square").click();
  await expect(caption(page)).toHaveText("There is no magic square of order 2.");
});

test("bad input is named, and stays", async ({ page }) => {
  await open(page, "#/magic?step=4");
  const problem = page.locator("#magic .problem:visible");
  for (const typed of ["32", "<b>3"]) {
    await typeOrder(page, typed);
    await expect(problem).toHaveText(`The order must be a whole number from 1 to 31, not “${typed}”.`);
    await cells(page).nth(6).click();
    await expect(order(page)).toHaveValue(typed);
  }
  await expect(cells(page)).toHaveText(upTo(siamese, 4));
  await typeOrder(page, "3");
  await page.locator("#magic-method").selectOption("lux");
  await expect(problem).toContainText("needs an order of 6, 10, 14 and so on, not 3");
  await expect(page.locator("#magic-method")).toHaveValue("lux");
  await button(page, "Change to order 6").click();
  await expect(cells(page)).toHaveCount(36);
  await expect(order(page)).toHaveValue("6");
  await expect(problem).toHaveCount(0);
});

test("a link's bad values are named, and the rest applies", async ({ page }) => {
  await open(page, "#/magic?method=siamese&order=4&step=17&mode=compare");
  await expect(page.locator("#notice")).toContainText(/“method”.*odd order.*“mode”.*“step”/);
  await expect(cells(page)).toHaveCount(16);
});

test("nothing moves when the system asks for that", async ({ page }) => {
  const moving = () => page.locator("#magic .newest span").evaluate((number) => number.getAnimations().length);
  await open(page, "#/magic?step=1");
  await page.addStyleTag({ content: "* { animation-play-state: paused !important }" });
  await press(page, "ArrowRight");
  expect(await moving()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await press(page, "ArrowRight");
  expect(await moving()).toBe(0);
});

test("order 31 is legible on a phone, and the newest number stays in sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "#/magic?order=31&step=1");
  const newest = page.locator("#magic .newest");
  for (const key of ["ArrowRight", "Shift+ArrowRight", "End"]) {
    await press(page, key);
    await expect(newest).toBeInViewport({ ratio: 1 });
  }
  expect(await newest.evaluate((cell) => parseFloat(getComputedStyle(cell).fontSize))).toBeGreaterThanOrEqual(12);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

for (const query of ["step=7", "order=2", "order=4&step=6", "order=6&step=9&mode=practice", "mode=compare&step=10", "order=13&step=169"]) {
  test(`${query} is accessible`, async ({ page }) => {
    await open(page, `#/magic?${query}`);
    await expectAccessible(page);
  });
}

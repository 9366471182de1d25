// Work that outlives the page: through another day, a new build, and the frames of someone else's page.
import { button } from "./dance-helpers.js";
import { expect, open, test } from "./fixtures.js";
import { startHost } from "./host.js";

const PUZZLE = "#/puzzle?order=4&level=medium&seed=7";
const firstBlank = (page) => page.locator(".cell input").first();

test("on a second day the tab and the puzzle's link both find the entries, until they are forgotten", async ({ page, browser }) => {
  await open(page, PUZZLE);
  await firstBlank(page).fill("3");
  // Leaving at once must keep the entry too.
  await page.goto("about:blank");
  const context = await browser.newContext({ storageState: await page.context().storageState() });
  for (const link of ["#/puzzle", PUZZLE]) {
    const tomorrow = await context.newPage();
    await open(tomorrow, link);
    await expect(firstBlank(tomorrow)).toHaveValue("3");
    await tomorrow.close();
  }
  const later = await context.newPage();
  await open(later, "#/puzzle");
  for (const name of ["Menu", "Forget my work…", "Forget everything"]) await button(later, name).click();
  await expect(later.getByRole("status").first()).toContainText("forgotten");
  expect(await later.evaluate(() => localStorage.length)).toBe(0);
  await context.close();
});

test("a reload into a new build keeps the work of every mode", async ({ page, context }) => {
  const asked = page.waitForRequest(/start-worker/);
  await open(page, "#/repair");
  await page.locator("#repair-0").fill("9");
  await expect(page).toHaveURL(/#\/repair\?/);
  // With the page's timers held, the reload comes before the address has followed the reader.
  await page.evaluate(() => (window.setTimeout = () => 0));
  await button(page, "Puzzle").click();
  await firstBlank(page).fill("3");
  const build = new URL((await asked).url()).search.slice(1);
  const next = `x${build.slice(1)}`;
  await context.route(/\.wasm/, async (route) => {
    const response = await route.fetch();
    const body = Buffer.from((await response.body()).toString("latin1").replaceAll(build, next), "latin1");
    await route.fulfill({ response, body });
  });
  const askedAgain = page.waitForRequest(/start-worker/);
  await page.reload();
  expect((await askedAgain).url()).toContain(next);
  await expect(firstBlank(page)).toHaveValue("3");
  await button(page, "Repair").click();
  await expect(page.locator("#repair-0")).toHaveValue("9");
});

test("Undo in one embed leaves another alone, and neither stores anything", async ({ context }) => {
  const host = await startHost();
  const frame = `<iframe src="./#/repair?embed=1" width="600" height="720"></iframe>`;
  host.answer = (name) => (name === "lesson.html" ? frame + frame : undefined);
  const page = await context.newPage();
  await page.goto(`${host.address}lesson.html`);
  const entries = await page.evaluate(() => history.length);
  const [first, second] = [0, 1].map((at) => page.locator("iframe").nth(at).contentFrame());
  const grid = (embed) => embed.locator(".cell input").evaluateAll((cells) => cells.map((cell) => cell.value).join(""));
  await button(first, "Random").click();
  await button(second, "Random").click();
  const kept = await grid(second);
  await button(first, "Random").press("Control+z");
  await expect.poll(() => grid(first)).toBe("534158642");
  expect(await grid(second)).toBe(kept);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  host.close();
});

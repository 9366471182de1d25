// Each link of tests/release/links.json shows what it showed in the release.
import { readFileSync } from "node:fs";
import { picture, shows } from "./dance-helpers.js";
import { expect, open, test } from "./fixtures.js";

const LINKS = JSON.parse(readFileSync(new URL("../release/links.json", import.meta.url)));

/** Runs in the page: each square on show, row by row, with _ for an empty cell. */
function readGrids() {
  const entry = (cell) => (cell.querySelector("input")?.value ?? cell.textContent).replaceAll("−", "-").match(/-?\d+/)?.[0] ?? "_";
  return [...document.querySelectorAll("table.square")].map((table) => [...table.querySelectorAll("td.cell")].map(entry).join(" "));
}

for (const { link, order, bias, dominoes, grids, says, keeps, checks, complains, differsFrom } of LINKS) {
  test(link, async ({ page }) => {
    await open(page, link);
    if (dominoes) {
      await shows(page, order, bias);
      await page.locator("details:not([open]) > summary", { hasText: "Laboratory" }).evaluateAll((folds) => folds[0]?.click());
      await expect(page.locator("[data-count]")).toHaveText(dominoes.map((count) => count.toLocaleString("en")));
    }
    if (grids) await expect.poll(() => page.evaluate(readGrids)).toEqual(expect.arrayContaining(grids));
    for (const words of says ?? []) await expect(page.locator("main")).toContainText(words);
    if (checks) await expect(page.locator(`a[href^="${checks}"]`)).toBeAttached();
    const complaint = page.getByText("In the link");
    await (complains ? expect(complaint).toContainText(complains) : expect(complaint).toHaveCount(0));
    if (keeps) {
      await page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
      await page.getByRole("button", { name: "Copy link", exact: true }).click();
      expect((await page.evaluate(() => window.copied)).split(/[?&]/)).toEqual(expect.arrayContaining(keeps));
    }
    if (differsFrom) {
      const shown = await picture(page);
      await page.goto("about:blank");
      await open(page, differsFrom);
      await shows(page, order, bias);
      expect(await picture(page)).not.toBe(shown);
    }
  });
}

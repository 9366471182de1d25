import { button, picture } from "./dance-helpers.js";
import { expect, open, test } from "./fixtures.js";

/** Runs in the page: works a random control, as a person might, `count` times. */
async function flail({ seed, count }) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility() && !it.disabled);
  const enter = (control, value) => {
    if (!control) return;
    control.value = value;
    for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
  };
  const texts = ["", "0", "1", "3", "8", "9", "31", "40", "41", "0.37", "250", "1100", "-1", "1e99", "<i>", "1 2;3 4", "8 1 6 3 5 7 4 9 2"];
  const keys = [" ", "ArrowLeft", "ArrowRight", "Home", "End", "[", "]", ",", ".", "e", "v", "n", "+", "-", "0", "w", "d", "p", "h", "Escape"];
  const links = ["#/dance?order=7&phase=holes-9&seed=1", "#/dance?order=9000&seed=2", "#/dance?order=90&two-periodic=0.3&seed=3", "#/dance?zoom=99&centre=1,1&view=surface", "#/magic?order=6", "#/bimagic?order=16", "#/check?square=1,2", "#/%"];
  const actions = [
    () => pick(visible("main button"))?.click(),
    () => pick(visible("main button, main [type=checkbox], main td"))?.click(),
    () => pick(visible("summary"))?.click(),
    (slider = pick(visible("[type=range]"))) => enter(slider, random() * Number(slider?.max)),
    () => enter(pick(visible("main input:not([type=range], [type=checkbox], [type=file]), main textarea")), pick(texts)),
    (list = pick(visible("select"))) => enter(list, pick([...(list?.options ?? [])])?.value),
    () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pick(keys), shiftKey: random() < 0.3, bubbles: true })),
    () => pick(visible("canvas"))?.dispatchEvent(new WheelEvent("wheel", { deltaY: 600 * random() - 350, clientX: 900 * random(), clientY: 600 * random() })),
    () => random() < 0.25 && pick(random() < 0.5 ? visible("nav a") : visible("nav a:first-child")).click(),
    () => random() < 0.1 && (location.hash = pick(links)),
  ];
  for (let done = 0; done < count; done++) {
    pick(actions)();
    document.querySelector("dialog[open]")?.close();
    await new Promise((resume) => setTimeout(resume, random() < 0.03 ? 60 : 0));
  }
}

test("after thousands of random actions the page is sound, and its link gives its picture", async ({ page, context }) => {
  test.setTimeout(240_000);
  const logged = [];
  page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  await open(page, "#/dance?order=30&seed=1");
  for (let round = 1; round <= 30; round++) {
    await page.evaluate(flail, { seed: round, count: 100 });
    await page.setViewportSize({ width: 360 + ((round * 389) % 900), height: 500 + ((round * 97) % 300) });
    await page.mouse.move(180, 250);
    await page.mouse.down();
    await page.mouse.move(100 + 5 * round, 300, { steps: 3 });
    await page.mouse.up();
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByRole("navigation").getByRole("link", { name: "Dance" }).click();
  await expect(page.locator("#dance")).toBeVisible();
  // Cancelling what is still under way must work too, and spares the wait.
  await page.evaluate(() => {
    document.querySelector("#dance .playing .play")?.click();
    document.querySelectorAll("#dance [id$=cancel]").forEach((cancel) => cancel.click());
    document.getElementById("dance-steer").open = false;
  });
  await expect(page.locator("#dance progress:visible")).toHaveCount(0);
  await expect(page.locator("#notice")).not.toContainText(/worker|internal error/);
  expect(logged).toEqual([]);

  await button(page, "Copy link").click();
  const fresh = await context.newPage();
  await open(fresh, new URL(page.url()).hash);
  expect(await picture(fresh)).toBe(await picture(page));
});

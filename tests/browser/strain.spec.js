// The panels' states are driven at random by `cargo test`. This does the same to the real page,
// with its DOM, its workers and its history.
import { expect, open, test } from "./fixtures.js";
import { PANELS } from "./panels.js";

/** Runs in the page: works a random control, as a person might, `count` times. */
async function flail({ seed, count, links }) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const enter = (control, value) => {
    if (!control) return;
    control.focus();
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    control.blur();
  };
  const texts = ["", "0", "1", "3", "8", "9", "31", "40", "41", "0.37", "250", "-1", "1e99", "<i>", "1 2;3 4", "8 1 6 3 5 7 4 9 2"];
  const keys = [" ", "ArrowLeft", "ArrowRight", "Home", "End", "[", "]", ",", ".", "e", "v", "n", "+", "-", "0", "w", "d", "p", "h", "Escape"];
  const actions = [
    () => pick(visible("main button"))?.click(),
    () => pick(visible("main button, main [type=checkbox], main td"))?.click(),
    () => pick(visible("summary"))?.click(),
    (slider = pick(visible("[type=range]"))) => enter(slider, random() * Number(slider?.max)),
    () => enter(pick(visible("main input:not([type=range], [type=checkbox], [type=file]), main textarea")), pick(texts)),
    (list = pick(visible("select"))) => enter(list, pick([...(list?.options ?? [])])?.value),
    () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pick(keys), shiftKey: random() < 0.3, bubbles: true })),
    () => pick(visible("canvas"))?.dispatchEvent(new WheelEvent("wheel", { deltaY: 600 * random() - 350, clientX: 900 * random(), clientY: 600 * random() })),
    () => random() < 0.1 && pick(visible("nav a"))?.click(),
    () => random() < 0.1 && (location.hash = pick(links)),
  ];
  for (let done = 0; done < count; done++) {
    pick(actions)();
    await new Promise((resume) => setTimeout(resume, random() < 0.03 ? 60 : 0));
  }
}

test("after two thousand random actions nothing has failed, and a link still opens", async ({ page }) => {
  test.setTimeout(240_000);
  const logged = [];
  page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  await page.addInitScript(() => (window.print = () => undefined));
  const links = PANELS.map(({ link }) => link);
  const hard = ["#/dance?order=7&phase=holes-9&seed=1", "#/dance?order=9000&seed=2", "#/dance?zoom=99&centre=1,1&view=surface", "#/check?square=1,2", "#/%"];
  for (let round = 0; round < 20; round++) {
    await open(page, links[round % links.length]);
    await page.evaluate(flail, { seed: round + 1, count: 100, links: [...links, ...hard] });
    await page.setViewportSize({ width: 360 + ((round * 389) % 900), height: 500 + ((round * 97) % 300) });
    await page.mouse.move(180, 250);
    await page.mouse.down();
    await page.mouse.move(100 + 5 * round, 300, { steps: 3 });
    await page.mouse.up();
    expect(logged, `round ${round}`).toEqual([]);
  }
  await open(page, "#/dance?order=200&bias=0.3&seed=42");
  await expect(page.locator("#dance-canvas")).toHaveAttribute("data-east", "6110");
  await expect(page.locator("#stopped")).toBeHidden();
});

// The page under a browser's translator, which takes away the nodes that the page writes to.
import { expect, open, test } from "./fixtures.js";

/**
 * Runs in the page, and imitates a translator at its roughest. It drops empty texts, joins
 * neighbouring ones, swaps each for a <font>, and copies the bold and italic parts of a sentence.
 * Its language is English in capitals.
 */
function translate() {
  const isSpared = (node) => node.parentElement.closest("font, [translate=no], script, style, textarea, svg");
  const pass = () => {
    document.body.normalize();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((node) => !isSpared(node))) {
      const font = Object.assign(document.createElement("font"), { textContent: text.nodeValue.toUpperCase() });
      const parent = text.parentElement;
      text.replaceWith(font);
      if (parent.matches("p b, p i, p sup")) parent.replaceWith(parent.cloneNode(true));
    }
    observer.takeRecords();
  };
  const observer = new MutationObserver(pass);
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  pass();
}

const press = (page, key) => page.keyboard.press(key);
const words = async (page) => (await page.locator("main").textContent()).toUpperCase();

const VISITS = [
  { link: "#/dance?order=3&seed=7", acts: Array(4).fill((page) => press(page, "ArrowRight")) },
  { link: "#/magic?order=5&step=1", acts: Array(3).fill((page) => press(page, "ArrowRight")) },
  { link: "#/bimagic?order=8&seed=7", acts: [(page) => press(page, "Home"), (page) => press(page, "ArrowRight")] },
  { link: "#/story?chapter=1", acts: [0, 1, 2, 3].map((cell) => (page) => page.locator(`#cover-${cell}`).click()) },
  { link: "#/check?square=8,1,6,3,5,7,4,9,2", acts: [(page) => page.locator("td input").first().fill("7")] },
  {
    link: "#/shapes?board=4:f,f,f,f",
    acts: ["ArrowDown", "Shift+ArrowDown", "ArrowRight", "Shift+ArrowRight"].map((key) => (page) => page.locator("canvas").press(key)),
  },
];

for (const { link, acts } of VISITS) {
  test(`translated, ${link} says what it says untranslated`, async ({ page, browser }) => {
    const plain = await browser.newPage();
    await open(page, link);
    await plain.goto(page.url());
    await page.evaluate(translate);
    await expect(plain.locator("#loading")).toHaveCount(0);
    await expect.poll(async () => (await words(page)) === (await words(plain))).toBe(true);
    const before = await words(plain);
    for (const act of acts) await Promise.all([act(page), act(plain)]);
    await expect.poll(() => words(plain)).not.toBe(before);
    await expect(async () => expect(await words(page)).toBe(await words(plain))).toPass({ timeout: 10_000 });
    await expect(page.locator("main font")).not.toHaveCount(0);
    await expect(page.locator("table.square font, main var font")).toHaveCount(0);
    await plain.close();
  });
}

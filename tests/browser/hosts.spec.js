// Hosts that are strict, down or slow. The page works, or says what is wrong for as long as it is.
import { test as base, expect } from "@playwright/test";
import { button, shows } from "./dance-helpers.js";
import { POLICY, startHost } from "./host.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async host({}, use) {
    const host = await startHost();
    await use(host);
    host.close();
  },
});

const LINK = "#/dance?order=100&seed=1";
const PAGE_WASM = /^page.*\.wasm$/;
const problem = (page) => page.locator(".problem:visible");
const failing = (pattern) => (name) => (pattern.test(name) ? 503 : undefined);

/** Holds back the files that match, and returns the way to let them go. */
function holdBack(host, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.answer = (name) => (pattern.test(name) ? released : undefined);
  return release;
}

for (const [policy, blocked] of [
  ["default-src 'self'", /policy blocks .*style/],
  ["default-src 'none'", /policy may lack script-src/],
  [`${POLICY}; connect-src 'none'`, /policy blocks .*connect-src/],
  [`${POLICY}; worker-src 'none'`, /policy blocks the background worker/],
]) {
  test(`under ${policy.replace(POLICY, "the policy")}, the page says what is blocked`, async ({ page, host }) => {
    host.policy = policy;
    await page.goto(host.address + LINK);
    await expect(problem(page)).toContainText(blocked);
    await expect(page.locator("body")).not.toContainText("Check the connection");
    await expect(page.getByText("Loading")).toBeHidden();
  });
}

test("a sandboxed frame says what it needs, and runs once it has that", async ({ page, host }) => {
  const frame = page.frameLocator("iframe");
  const embed = (sandbox) => {
    const html = `<iframe sandbox="${sandbox}" src="./${LINK}" width="800" height="700"></iframe>`;
    host.answer = (name) => (name === "lesson.html" ? html : undefined);
    return page.goto(`${host.address}lesson.html`);
  };
  for (const sandbox of ["", "allow-scripts"]) {
    await embed(sandbox);
    await expect(problem(frame)).toContainText("sandboxed");
    await expect(frame.locator("body")).not.toContainText("Check the connection");
  }
  await embed("allow-scripts allow-same-origin");
  await shows(frame, 100);
});

for (const pattern of [PAGE_WASM, /^page.*\.js$/]) {
  test(`a 503 for ${pattern} gets a notice that stays, and a retry that works`, async ({ page, host }) => {
    host.answer = failing(pattern);
    await page.clock.install();
    await page.goto(host.address + LINK);
    await expect(problem(page)).toContainText("did not load");
    await page.clock.runFor(60_000);
    await button(page, "Try again").click();
    await expect(problem(page)).toContainText("did not load");
    host.answer = () => undefined;
    await button(page, "Try again").click();
    await shows(page, 100);
    await expect(problem(page)).toHaveCount(0);
  });
}

for (const pattern of [/^worker.*\.wasm$/, /^worker\.js$/]) {
  test(`a 503 for ${pattern} leaves the rest working, and a retry works`, async ({ page, host }) => {
    host.answer = failing(pattern);
    await page.goto(host.address + LINK);
    await expect(problem(page)).toContainText("did not load");
    await page.getByRole("link", { name: "Magic squares" }).click();
    await expect(page.locator("table.square")).toBeVisible();
    await expect(problem(page)).toHaveCount(0);
    await page.goBack();
    await expect(problem(page)).toContainText("did not load");
    host.answer = () => undefined;
    await button(page, "Try again").click();
    await shows(page, 100);
    await expect(problem(page)).toHaveCount(0);
  });
}

test("while the page loads there is a heading and a sign, and nothing to lose", async ({ page, host }) => {
  const release = holdBack(host, PAGE_WASM);
  await page.goto(host.address + LINK, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Square Dance" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(problem(page)).toHaveCount(0);
  await expect(page.locator("input, textarea, button")).toHaveCount(0);
  release();
  await shows(page, 100);
});

test("while the worker loads there is a sign, and what is typed is kept", async ({ page, host }) => {
  const release = holdBack(host, /^worker.*\.wasm$/);
  await page.goto(`${host.address}#/check`);
  const [box, typed] = [page.locator("textarea"), "2 7 6\n9 5 1\n4 3 9"];
  await box.fill(typed);
  await expect(page.getByRole("progressbar").first()).toBeVisible();
  release();
  await expect(page.getByText("Not magic").first()).toBeVisible();
  await expect(box).toHaveValue(typed);
});

test("a worker from another build is refused", async ({ page, host }) => {
  const asked = page.waitForRequest(/start-worker/);
  host.answer = async (name, body) => {
    if (name !== "worker_bg.wasm") return;
    const build = new URL((await asked).url()).search.slice(1);
    body.write("x", body.indexOf(build));
  };
  await page.goto(host.address + LINK);
  await expect(problem(page)).toContainText("has been updated");
});

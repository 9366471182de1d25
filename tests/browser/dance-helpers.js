// Ways to drive and read the Dance panel.
import { expect } from "@playwright/test";

export const canvas = (page) => page.locator("#dance-canvas");
export const caption = (page) => page.locator(".dance .caption");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const unfold = (page, name) => page.locator("summary", { hasText: name }).click();

/** Waits until the whole picture of this order is on show. */
export async function shows(page, order, bias) {
  await expect(canvas(page)).toHaveAttribute("data-order", String(order));
  if (bias !== undefined) await expect(canvas(page)).toHaveAttribute("data-bias", String(bias));
  await expect(canvas(page)).toHaveAttribute("aria-busy", "false");
}

export async function type(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(String(text));
  await field.press("Enter");
  await field.blur();
}

/** A digest of the canvas, once it has settled. */
export async function picture(page) {
  await expect(canvas(page)).toHaveAttribute("aria-busy", "false");
  return canvas(page).evaluate(async (element) => {
    const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(element.toDataURL()));
    return new Uint8Array(digest).join();
  });
}

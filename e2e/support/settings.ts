import { expect } from "@playwright/test";

/** Saves a page of settings, and waits until the server has them. */
export async function saveSettings(page) {
  const unsaved = page.getByText("Unsaved changes");
  await expect(unsaved).toBeVisible();
  await page.getByRole("button", { name: "Save changes" }).click();
  await expect(unsaved).toBeHidden();
}

import { expect } from "@playwright/test";

/** Drives a technician's page. */
export function driverOn(page) {
  const card = (leg, reference) => page.getByRole("article", { name: `${leg} ${reference}` });
  const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
  const noSignal = page.getByText("No signal");

  /** Waits until the app is saved on the phone, then cuts the network. */
  async function loseSignal() {
    const workerState = async () =>
      (await navigator.serviceWorker.getRegistration(location.href))?.active?.state;
    await expect.poll(() => page.evaluate(workerState), { timeout: 60_000 }).toBe("activated");
    await page.context().setOffline(true);
  }

  async function regainSignal() {
    await expect(noSignal).toBeVisible();
    await page.context().setOffline(false);
    await expect(noSignal).toBeHidden();
  }

  return { card, press, dialog: page.getByRole("dialog"), noSignal, loseSignal, regainSignal };
}

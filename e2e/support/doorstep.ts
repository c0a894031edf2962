import { driverOn } from "./driver.ts";
import { expect, phone } from "./test.ts";

/** Ali's phone, at the door of a delivery of AED 69. */
export async function aliAtTheDoor({ laundry, openAs }, options) {
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const order = await laundry.advance(await laundry.book(), "out_for_delivery", ali);
  const page = await openAs(ali, { viewport: phone, ...options });
  const driver = driverOn(page);
  const stop = driver.card("Delivery", order.ref_no);
  await page.goto("/partner/stops");
  await driver.press(stop, "Arrived");
  await expect.poll(async () => (await laundry.read(order)).delivery_leg.arrived_at).not.toBeNull();

  async function chooseCash() {
    await driver.press(stop, "Delivered");
    await driver.dialog.getByRole("radio", { name: "Cash" }).check();
  }
  /** The dialog closes once the phone has saved the tap. */
  async function deliver() {
    await chooseCash();
    await driver.press(driver.dialog, "Delivered 1 bag");
    await expect(driver.dialog).toBeHidden();
  }
  const paid = async () => (await laundry.read(order)).amount_paid;
  return { ...driver, ali, order, page, stop, chooseCash, deliver, paid };
}

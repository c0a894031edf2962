import { dataOf } from "../../apps/api/src/testing/client.ts";
import { driverOn } from "../support/driver.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const photoUploads = "/api/taps/*/photo";

/** Ali's phone, with two pickups. Its storage throws for any value of which `refuses` says so. */
async function twoPickups({ laundry, openAs }, refuses = () => false) {
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const book = async () =>
    laundry.advance(await laundry.book({ pickupDetails: { date: "Today" } }), "pickup_started", ali);
  const orders = [await book(), await book()];
  const page = await openAs(ali, { viewport: phone, serviceWorkers: "block" });
  await page.addInitScript(`{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if ((${refuses})(value)) throw new DOMException("Not stored", "QuotaExceededError");
      return put.call(this, value, key);
    };
  }`);
  await page.goto("/partner/stops");
  const { card, press, dialog } = driverOn(page);

  async function collectWithPhoto(order) {
    for (const name of ["Arrived", "Collected"]) await press(card("Pickup", order.ref_no), name);
    await dialog.locator("[type=file]").setInputFiles("apps/partner/public/icon-512.png");
    await expect(dialog.getByRole("img", { name: "The photo that you took" })).toBeVisible();
    await press(dialog, "Collected 1 bag");
    await expect.poll(async () => (await laundry.read(order)).stage).toBe("picked_up");
  }
  const photosOf = async ({ id }) => (await dataOf(laundry.owner.get(`/api/orders/${id}/proofs`))).length;
  return { page, orders, collectWithPhoto, photoCounts: () => Promise.all(orders.map(photosOf)) };
}

test("where no Blob can be stored, as in Safari, photos outlive a reload and are sent", async ({
  laundry,
  openAs,
}) => {
  const holdsBlob = (value) => {
    let found = false;
    JSON.stringify(value, (_name, part) => {
      found ||= part instanceof Blob;
      return part;
    });
    return found;
  };
  const { page, orders, collectWithPhoto, photoCounts } = await twoPickups({ laundry, openAs }, holdsBlob);
  await page.route(photoUploads, (upload) => upload.abort());

  for (const order of orders) await collectWithPhoto(order);
  expect(await photoCounts()).toEqual([0, 0]);
  await page.unroute(photoUploads);
  await page.reload();

  await expect.poll(photoCounts).toEqual([1, 1]);
});

test("taps do not wait for an upload that hangs, nor a photo for one that keeps failing", async ({
  laundry,
  openAs,
}) => {
  const { page, orders, collectWithPhoto, photoCounts } = await twoPickups({ laundry, openAs });
  let giveUp = () => {};
  const hang = new Promise((resolve) => {
    giveUp = resolve;
  });
  let first = "";
  await page.route(photoUploads, (upload) => {
    first ||= upload.request().url();
    return upload.request().url() === first ? hang.then(() => upload.abort()) : upload.continue();
  });

  for (const order of orders) await collectWithPhoto(order);
  giveUp();

  await expect.poll(photoCounts).toEqual([0, 1]);
  await expect(driverOn(page).noSignal).toBeHidden();
});

test("a phone with no room for a photo sends it from memory, or says that it is lost", async ({
  laundry,
  openAs,
}) => {
  const isPhoto = (value) => value instanceof ArrayBuffer;
  const { page, orders, collectWithPhoto, photoCounts } = await twoPickups({ laundry, openAs }, isPhoto);

  await collectWithPhoto(orders[0]);
  await expect.poll(photoCounts).toEqual([1, 0]);
  await page.route(photoUploads, (upload) => upload.abort());
  await collectWithPhoto(orders[1]);
  await page.reload();

  const notice = page.getByText(`This phone could not keep the photo for ${orders[1].ref_no}`);
  await expect(notice).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Got it" }).last().click();
  await expect(notice).toBeHidden();
});

test("a tap that finds the phone full takes the room of a photo, which is still sent", async ({
  laundry,
  openAs,
}) => {
  const isFull = (value) => {
    if (value instanceof ArrayBuffer) window.holdsPhoto = true;
    return window.holdsPhoto && !(value instanceof ArrayBuffer);
  };
  const { page, orders, collectWithPhoto, photoCounts } = await twoPickups({ laundry, openAs }, isFull);
  await page.evaluate(() => {
    const remove = IDBObjectStore.prototype.delete;
    IDBObjectStore.prototype.delete = function (key) {
      window.holdsPhoto = false;
      return remove.call(this, key);
    };
  });

  await collectWithPhoto(orders[0]);

  await expect.poll(photoCounts).toEqual([1, 0]);
});

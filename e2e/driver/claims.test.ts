import { dataOf } from "../../apps/api/src/testing/client.ts";
import { aliAtTheDoor } from "../support/doorstep.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const addPhoto = (dialog) => dialog.locator("[type=file]").setInputFiles("apps/partner/public/icon-512.png");
const proofsOf = ({ owner }, { id }) => dataOf(owner.get(`/api/orders/${id}/proofs`));

test("a delivery made out of signal and reassigned meanwhile is accepted in one press", async ({
  laundry,
  openAs,
}) => {
  const { order, page, dialog, press, chooseCash, loseSignal, regainSignal } = await aliAtTheDoor({
    laundry,
    openAs,
  });
  const omar = await laundry.hire("technician", { firstName: "Omar" });
  const office = await openAs(laundry.owner);
  await office.goto("/partner");
  await loseSignal();
  await chooseCash();
  await dialog.getByLabel("Note").fill("Left with the porter");
  await addPhoto(dialog);
  await press(dialog, "Delivered 1 bag");
  await laundry.act(order, { action: "assign", leg: "delivery", technicianId: omar.id });
  await regainSignal();

  const claim = office.getByRole("article", { name: "Ali: Delivered 1 bag" });
  await expect(claim).toContainText("AED 69.00 taken (Cash), in the cash-up");
  await expect(claim).toContainText("Omar no longer has the stop");
  await expect(claim.getByRole("img")).toBeVisible();
  await expectAccessible(office);

  await test.step("set aside by mistake", async () => {
    await press(claim, "Set aside");
    const asking = office.getByRole("dialog");
    await asking.getByLabel("Reason").fill("The customer is still waiting");
    await press(asking, "Set aside");
    await expect(asking).toContainText("Please say whether the driver took the money");
    await asking.getByRole("radio", { name: "Yes" }).check();
    await press(asking, "Set aside");
    await expect(page.getByRole("alert")).toContainText("The customer is still waiting");
    await press(office, "Undo");
  });

  await claim.getByRole("link", { name: order.ref_no }).click();
  const panel = office.getByRole("dialog");
  await press(panel, "Accept as it happened");
  await expect(panel).toContainText("Ali's claim accepted: Delivered 1 bag");
  await expect(page.getByText("the office accepted “Delivered 1 bag”")).toBeVisible();
  expect(await laundry.read(order)).toMatchObject({
    stage: "pending_confirmation",
    flags: [],
    delivery_leg: { technician: { name: "Ali" }, bag_count: 1 },
  });
  expect(await proofsOf(laundry, order)).toMatchObject([{ stands: true }]);
});

test("a double tap pays once, and after an Undo out of signal the phone asks for the money again", async ({
  laundry,
  openAs,
}) => {
  const road = await aliAtTheDoor({ laundry, openAs });
  const { order, stop, dialog, press, chooseCash, deliver, paid, loseSignal, regainSignal } = road;
  await chooseCash();
  await dialog.getByRole("button", { name: "Delivered 1 bag" }).evaluate(async (button) => {
    for (let presses = 0; presses < 20; presses++)
      await new Promise((next) => setTimeout(next, 2, button.click()));
  });
  await expect.poll(async () => (await laundry.read(order)).stage).toBe("pending_confirmation");
  await expect(stop).not.toContainText("Not sent yet");
  expect(await paid()).toBe(69);

  await loseSignal();
  await press(stop, "Undo");
  await expect(stop).toContainText("AED 69.00 to collect");
  await deliver();
  await regainSignal();
  expect(await laundry.read(order)).toMatchObject({
    stage: "pending_confirmation",
    amount_paid: 69,
    flags: [],
  });

  await laundry.act(order, { action: "take_back", note: "The wrong flat" });
  await expect(road.page.getByRole("banner").getByRole("alert")).toContainText("The office took back a step");
  await expect(stop).toContainText("Nothing to collect");
});

test("what was typed and the photo outlive a reload, and the stop's cancellation", async ({
  laundry,
  openAs,
}) => {
  const { order, page, dialog, press, chooseCash, paid } = await aliAtTheDoor({ laundry, openAs });
  await chooseCash();
  await dialog.getByLabel("Amount taken").fill("50");
  await addPhoto(dialog);
  await expect(dialog.getByRole("img", { name: "The photo that you took" })).toBeVisible();

  await page.reload();
  await expect(dialog.getByLabel("Amount taken")).toHaveValue("50");
  await laundry.act(order, { action: "cancel", note: "Travelling" });
  await expect(page.getByText("The office has called this stop off")).toBeVisible();
  await page.reload();
  await expect(dialog).toContainText("The office has just changed this stop");
  await press(dialog, "Delivered 1 bag");

  await expect.poll(paid).toBe(50);
  await expect.poll(() => proofsOf(laundry, order)).toHaveLength(1);
});

test("a photo is not shown until it would outlive a reload", async ({ laundry, openAs }) => {
  const { page, dialog, chooseCash } = await aliAtTheDoor({ laundry, openAs });
  await chooseCash();
  // A transaction commits only once it has no request left, so this is a slow disk.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const keepBusy = () => window.isWriting && this.count().addEventListener("success", keepBusy);
      if (value instanceof ArrayBuffer) window.isWriting = true;
      const request = put.call(this, value, key);
      keepBusy();
      return request;
    };
  });
  const photo = dialog.getByRole("img", { name: "The photo that you took" });

  await addPhoto(dialog);
  await expect.poll(() => page.evaluate(() => window.isWriting)).toBe(true);
  await expect(photo).toBeHidden();

  await page.evaluate("window.isWriting = false");
  await expect(photo).toBeVisible();
  await page.reload();
  await expect(photo).toBeVisible();
});

test("a photo that is still being shrunk is waited for", async ({ laundry, openAs }) => {
  const { order, page, dialog, press, chooseCash } = await aliAtTheDoor({ laundry, openAs });
  await page.evaluate(() => {
    const decode = createImageBitmap;
    const held = new Promise((letGo) => Object.assign(window, { letGo }));
    window.createImageBitmap = (file) => held.then(() => decode(file));
  });
  await chooseCash();
  await addPhoto(dialog);
  await press(dialog, "Delivered 1 bag");
  await page.evaluate(() => window.letGo());

  await expect.poll(() => proofsOf(laundry, order)).toHaveLength(1);
});

test("a deactivated technician's phone hands in its taps on its way out", async ({ laundry, openAs }) => {
  const { ali, page, deliver, noSignal, loseSignal } = await aliAtTheDoor({ laundry, openAs });
  await loseSignal();
  await deliver();
  await expect(noSignal).toBeVisible();
  laundry.clock.advance({ minutes: 2 });
  await dataOf(laundry.owner.patch(`/api/technicians/${ali.id}`, { active: false }));
  await page.context().setOffline(false);

  await expect(page).toHaveURL(/sign-in/);
  await expect
    .poll(() => dataOf(laundry.owner.get("/api/claims")))
    .toMatchObject([{ cause: "deactivated", payments: [{ amountFils: 6900, recorded: false }] }]);
});

test("what was tapped after the deactivation is listed on the sign-in page, and sent after a new sign-in", async ({
  laundry,
  openAs,
}) => {
  const { ali, order, page, deliver, paid, noSignal, loseSignal } = await aliAtTheDoor({ laundry, openAs });
  const setActive = (active) => dataOf(laundry.owner.patch(`/api/technicians/${ali.id}`, { active }));
  await loseSignal();
  await setActive(false);
  await page.clock.fastForward("10:00");
  await deliver();
  await expect(noSignal).toBeVisible();
  laundry.clock.advance({ minutes: 10 });
  await page.context().setOffline(false);

  const listed = page.getByRole("listitem").filter({ hasText: order.ref_no });
  await expect(listed).toContainText("Delivered 1 bag · AED 69.00");
  await page.reload();
  await expect(listed).toBeVisible();
  expect(await dataOf(laundry.owner.get("/api/claims"))).toEqual([]);

  await setActive(true);
  await page.goto((await dataOf(laundry.owner.post(`/api/technicians/${ali.id}/link`))).url);
  await page.getByRole("button", { name: "See my stops" }).click();
  await expect.poll(paid).toBe(69);
});

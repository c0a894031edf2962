import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { changeSettings } from "../partners/change-settings.ts";

const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

test("changes to different settings at the same moment are both kept, for that laundry alone", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];

  await Promise.all([
    ours.owner.patch("/api/settings", { stopsPerHour: 4 }),
    ours.integrator.patch("/api/settings", { helpPhone: "800 5286" }),
  ]);

  expect((await ours.owner.get("/api/settings")).data).toMatchObject({
    stopsPerHour: 4,
    helpPhone: "800 5286",
  });
  expect((await theirs.owner.get("/api/settings")).data).toMatchObject({ stopsPerHour: null, helpPhone: "" });
});

test("one bad value, or a coordinator, changes nothing", async () => {
  const laundry = await createLaundry();
  const coordinator = await laundry.hire("coordinator");

  const bad = await laundry.owner.patch("/api/settings", { name: "Suds", brandColour: "red" });

  expect(bad).toMatchObject({ status: 400, field: "brandColour" });
  expect((await coordinator.patch("/api/settings", { name: "Suds" })).status).toBe(403);
  expect((await laundry.owner.get("/api/settings")).data.name).toBe("Marina Laundry");
});

test("a minimum order tops up the bills of new bookings only", async () => {
  const laundry = await createLaundry();
  const earlier = await laundry.book();

  await laundry.owner.patch("/api/settings", { minimumOrderFils: 10_000 });

  expect((await laundry.advance(await laundry.book(), "ready")).total_amount).toBe(100);
  expect((await laundry.advance(earlier, "ready")).total_amount).toBe(69);
});

test("closing a day refuses new bookings, and lists the stops already booked", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  await laundry.act(await laundry.book(), { action: "cancel", note: "Changed their mind" });

  await laundry.owner.patch("/api/settings", { closedDates: ["2027-01-12"] });

  expect((await laundry.customer.post("/api/orders", booking())).code).toBe("slot_closed");
  expect((await laundry.owner.get("/api/settings/clashes")).data).toMatchObject([
    { order: { id: order.id }, leg: "pickup", date: "2027-01-12", time: "10:00-11:00" },
  ]);
});

test("a logo is served at a new address each time, and must really be a picture", async () => {
  const { owner, customer } = await createLaundry();
  const upload = (image) => owner.put("/api/settings/logo", image, { "content-type": "image/png" });

  const first = await upload(png);
  const second = await upload(png);

  expect((await upload(Buffer.from("<svg/>"))).status).toBe(415);
  expect((await upload(Buffer.concat([png, Buffer.alloc(256 * 1024)]))).status).toBe(413);
  expect((await customer.get(first.data.logoUrl)).status).toBe(404);
  expect((await customer.get(second.data.logoUrl)).headers["content-type"]).toBe("image/png");
});

test("a TRN is never stored without an address", async () => {
  const { owner, integrator } = await createLaundry();
  const [trn, invoiceAddress] = ["100123456700003", "Al Quoz, Dubai"];
  const refusal = { status: 400, field: "invoiceAddress", error: "A tax invoice must show your address" };

  expect(await owner.patch("/api/settings", { trn, legalName: "Marina LLC" })).toMatchObject(refusal);
  expect((await owner.get("/api/settings")).data).toMatchObject({ trn: "", legalName: "" });

  await owner.patch("/api/settings", { invoiceAddress });
  expect((await owner.patch("/api/settings", { trn })).status).toBe(200);
  expect(await integrator.patch("/api/settings", { invoiceAddress: " " })).toMatchObject(refusal);
  expect((await owner.get("/api/settings")).data).toMatchObject({ trn, invoiceAddress });
  expect((await owner.patch("/api/settings", { trn: "", invoiceAddress: "" })).status).toBe(200);
});

test("a laundry that is already stored with a TRN and no address can change other settings", async () => {
  const { owner, id, installation } = await createLaundry();
  await changeSettings(installation.db, id, { trn: "100123456700003" });

  expect((await owner.patch("/api/settings", { stopsPerHour: 4 })).status).toBe(200);
});

import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { browserAfter, isSignedIn, tokenOf, visitorTo } from "../../testing/visitor.ts";

test("a phone number belongs to one technician, in any spelling", async () => {
  const { owner } = await createLaundry();

  const added = await owner.post("/api/technicians", { name: "Ali Hassan", phone: "050 123 4567" });
  const again = await owner.post("/api/technicians", { name: "Omar", phone: "+971501234567" });

  expect(added.data).toMatchObject({ phone: "+971501234567", active: true, rating: null, reviews: 0 });
  expect(again).toMatchObject({ status: 409, field: "phone", error: "Ali Hassan already has this number" });
});

test("a sign-in link works once, sets no password, and signs the old phone out", async () => {
  const laundry = await createLaundry();
  const oldPhone = await laundry.hire("technician");
  const token = tokenOf((await dataOf(laundry.owner.post(`/api/technicians/${oldPhone.id}/link`))).url);
  const visitor = visitorTo(laundry);

  const withPassword = await visitor.post("/api/access-link/password", { token, password: "fresh linen" });
  const newPhone = browserAfter(laundry, await visitor.post("/api/access-link/sign-in", { token }));
  const again = await visitor.post("/api/access-link/sign-in", { token });
  laundry.clock.advance({ days: 364 });

  expect([withPassword.status, again.status]).toEqual([404, 404]);
  expect([await isSignedIn(newPhone), await isSignedIn(oldPhone)]).toEqual([true, false]);
});

test("deactivating a technician signs them out and frees the stops that they have not started", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician");
  const [waiting, started] = [await laundry.book(), await laundry.book()];
  await laundry.advance(waiting, "pickup_dispatched", ali);
  await laundry.advance(started, "pickup_started", ali);

  const { data } = await laundry.owner.patch(`/api/technicians/${ali.id}`, { active: false });

  expect(data).toMatchObject({ active: false, stopsFreed: 1, stopsUnderWay: 1 });
  expect(await laundry.read(waiting)).toMatchObject({ stage: "confirmed", pickup_leg: { technician: null } });
  expect((await laundry.read(started)).pickup_leg.technician.id).toBe(ali.id);
  expect(await isSignedIn(ali)).toBe(false);
});

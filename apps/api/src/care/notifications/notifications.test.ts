import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { forgetOldNotifications } from "./forget-old-notifications.ts";
import { notify } from "./notify.ts";

const listOf = (person, query = "") => dataOf(person.get(`/api/notifications${query}`));
const unreadCount = async (person) => (await dataOf(person.get("/api/notifications/unread"))).count;
const tell = ({ installation, id }, notice) =>
  notify(installation, installation.db, { partnerId: id, kind: "rating", ...notice });

test("a booking is news to the whole office, but not to technicians or another laundry", async () => {
  const laundry = await createLaundry();
  const coordinator = await laundry.hire("coordinator");
  const technician = await laundry.hire("technician");
  const rival = await createLaundry();

  const order = await laundry.book();

  expect(await listOf(coordinator)).toEqual([
    {
      id: expect.any(Number),
      kind: "new_booking",
      details: {},
      order: { id: order.id, reference: order.ref_no, customerName: "Sam" },
      at: "2027-01-11T04:00:00.000Z",
      read: false,
    },
  ]);
  expect(await Promise.all([laundry.owner, technician, rival.owner].map(unreadCount))).toEqual([1, 0, 0]);
});

test("nobody is told of what they did themselves", async () => {
  const laundry = await createLaundry();
  const coordinator = await laundry.hire("coordinator");

  await laundry.book({}, coordinator);

  expect(await Promise.all([coordinator, laundry.owner].map(unreadCount))).toEqual([0, 1]);
});

test("each person reads for themselves, and cannot read for another", async () => {
  const laundry = await createLaundry();
  const manager = await laundry.hire("manager");
  await laundry.book();
  const [own] = await listOf(laundry.owner);
  const [managers] = await listOf(manager);

  await dataOf(laundry.owner.post("/api/notifications/read", { ids: [own.id, managers.id] }));

  expect(await Promise.all([laundry.owner, manager].map(unreadCount))).toEqual([0, 1]);
  expect(await listOf(laundry.owner)).toMatchObject([{ read: true }]);
  expect(await listOf(laundry.owner, "?show=unread")).toEqual([]);
});

test("marking all as read spares what arrived after the page was drawn", async () => {
  const laundry = await createLaundry();
  await laundry.book();
  await laundry.book();
  const [newestSeen] = await listOf(laundry.owner);
  const unseen = await laundry.book();

  await dataOf(laundry.owner.post("/api/notifications/read", { upTo: newestSeen.id }));

  expect(await listOf(laundry.owner, "?show=unread")).toMatchObject([{ order: { id: unseen.id } }]);
});

test("answering a booking settles it for everyone, and a failed pickup is news again", async () => {
  const laundry = await createLaundry();
  const manager = await laundry.hire("manager");
  const order = await laundry.book();

  await laundry.act(order, "accept");
  await laundry.act(order, { action: "fail_pickup", note: "Nobody home" });

  expect(await listOf(manager)).toMatchObject([
    { kind: "pickup_failed", read: false },
    { kind: "new_booking", read: true },
  ]);
});

test("a notification for one person reaches nobody else", async () => {
  const laundry = await createLaundry();
  const technician = await laundry.hire("technician");

  await tell(laundry, { personId: technician.id, details: { stars: 5 } });

  expect(await listOf(technician)).toMatchObject([{ kind: "rating", details: { stars: 5 }, order: null }]);
  expect(await listOf(laundry.owner)).toEqual([]);
});

test("the list comes fifty at a time, and the count covers them all", async () => {
  const laundry = await createLaundry();
  for (let told = 0; told < 51; told++) await tell(laundry);

  const first = await laundry.owner.get("/api/notifications");
  const second = await laundry.owner.get(`/api/notifications?cursor=${first.nextCursor}`);

  expect([first.data.length, second.data.length, second.nextCursor]).toEqual([50, 1, null]);
  expect(await unreadCount(laundry.owner)).toBe(51);
});

test("notifications are forgotten after 90 days", async () => {
  const laundry = await createLaundry({ at: "2020-01-01 08:00" });
  await tell(laundry, { kind: "complaint" });
  laundry.clock.advance({ days: 1 });
  await tell(laundry);

  laundry.clock.advance({ days: 90 });
  await forgetOldNotifications.run(laundry.installation);

  expect(await listOf(laundry.owner)).toMatchObject([{ kind: "rating" }]);
});

test.each([[{}], [{ ids: ["1"] }], [{ upTo: 1e30 }], [{ ids: Array(51).fill(1) }]])(
  "a malformed request to mark as read is refused",
  async (body) => {
    const { owner } = await createLaundry();

    expect((await owner.post("/api/notifications/read", body)).status).toBe(400);
  },
);

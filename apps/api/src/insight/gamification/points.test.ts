import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { deliver, givePoints, ledgerOf, pointsOf, rate, standingOf } from "../../testing/scores.ts";
import { judgeEndedPeriods, scoreChangedOrders } from "./jobs.ts";

async function newsOf(person) {
  const notifications = await dataOf(person.get("/api/notifications"));
  return notifications.flatMap(({ details }) => details.badge ?? details.level ?? []).sort();
}

test("a delivered, five-star order pays whoever accepted it and whoever drove it", async () => {
  const { laundry, ali, order, press } = await aliOnTheRoad();
  await press("arrive");
  await press({ kind: "complete", bagCount: 2 });
  await rate(laundry, await laundry.advance(order, "delivered"), 5);

  expect((await ledgerOf(laundry.owner)).sort()).toEqual(["accept 5", "five_stars 10", "job 20"]);
  expect(await standingOf(ali)).toMatchObject({
    currentPoints: 40,
    level: 1,
    kpiStats: {
      acceptedBookings: 0,
      deliveredBookings: 1,
      totalCustomerRatingSum: 5,
      ratingCount: 1,
      totalComplaints: 0,
      appUsageCount: 1,
      onTimeJobs: 1,
      lateJobs: 0,
      rescheduledJobs: 0,
      cancelledJobs: 0,
    },
  });
});

test("a stop completed offline at 10:55 and sent twice at 11:20 is on time, and pays once", async () => {
  const { laundry, ali, tap, send, press } = await aliOnTheRoad();
  await press("start");
  laundry.clock.set("2027-01-12 10:55");
  const saved = tap({ kind: "complete", bagCount: 2 });

  laundry.clock.set("2027-01-12 11:20");
  await send(saved);
  await Promise.all([
    pointsOf(ali),
    pointsOf(ali),
    send(saved),
    scoreChangedOrders.run(laundry.installation),
  ]);

  expect(await ledgerOf(ali)).toEqual(["on_time_pickup 5"]);
  expect(await pointsOf(ali)).toBe(5);
});

test("an undo takes its points back, and a level that is reached twice is announced once", async () => {
  const { laundry, ali, press } = await aliOnTheRoad();
  await givePoints(laundry, ali, 96);
  await press("arrive");

  const mistake = await press({ kind: "complete", bagCount: 2 });
  expect(await standingOf(ali)).toMatchObject({ currentPoints: 101, level: 2 });
  await press({ kind: "undo", tapId: mistake.id });
  expect(await standingOf(ali)).toMatchObject({ currentPoints: 96, level: 1 });
  await press({ kind: "complete", bagCount: 3 });

  expect(await ledgerOf(ali)).toEqual(["on_time_pickup 5", "on_time_pickup -5", "on_time_pickup 5"]);
  expect(await newsOf(ali)).toEqual([2]);
});

test("a quest is paid once, and goes back with the acceptance that a cancellation takes away", async () => {
  const laundry = await createLaundry();
  const accept = async () => laundry.act(await laundry.book(), "accept");
  const points = [];
  const orders = [];

  for (const _ of [1, 2, 3, 4]) {
    orders.push(await accept());
    points.push(await pointsOf(laundry.owner));
  }
  for (const order of orders.slice(2)) {
    await laundry.act(order, { action: "cancel", note: "Travelling" });
    points.push(await pointsOf(laundry.owner));
  }

  expect(points).toEqual([5, 10, 30, 35, 30, 10]);
  expect((await standingOf(laundry.owner)).kpiStats).toMatchObject({ acceptedBookings: 2, cancelledJobs: 2 });
});

test("an order accepted at 20:30 UTC on 31 January counts for 1 February", async () => {
  const laundry = await createLaundry({ at: "2027-01-31T19:59:00Z" });
  await laundry.act(await laundry.book(), "accept");
  laundry.clock.set("2027-01-31T20:30:00Z");
  await laundry.act(await laundry.book(), "accept");

  laundry.clock.set("2027-02-01 12:00");

  expect((await standingOf(laundry.owner)).quests[0]).toMatchObject({ id: "first_responder", progress: 1 });
});

test("what an API key does earns nobody anything", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();

  await dataOf(laundry.integrator.put(`/api/orders/${order.id}`, { status: "delivered" }));

  expect(await dataOf(laundry.owner.get("/api/leaderboard"))).toMatchObject([{ points: 0, bookings: 0 }]);
});

test("a complaint counts until it is dismissed", async () => {
  const laundry = await createLaundry();
  const [order] = await deliver(laundry);
  const complaints = async () => (await standingOf(laundry.owner)).kpiStats.totalComplaints;
  expect(await complaints()).toBe(0);

  const { id } = await dataOf(
    laundry.owner.post(`/api/orders/${order.id}/complaints`, { reason: "item_missing", details: "A sock" }),
  );
  expect(await complaints()).toBe(1);
  await dataOf(laundry.owner.put(`/api/complaints/${id}/status`, { status: "dismissed", note: "Found" }));

  expect(await complaints()).toBe(0);
});

test("badges arrive in the background, a week's only once it is judged, and each is announced once", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician");
  for (const order of await deliver(laundry, ali, 5)) await rate(laundry, order, 5);

  await scoreChangedOrders.run(laundry.installation);
  expect(await newsOf(ali)).toEqual([2, "shine_master"]);
  for (const night of ["2027-01-19", "2027-01-20", "2027-01-21"]) {
    laundry.clock.set(`${night} 00:20`);
    await judgeEndedPeriods.run(laundry.installation);
  }

  expect(await newsOf(ali)).toEqual([2, "perfect_week", "shine_master"]);
  const { badgesUnlocked, badges, currentPoints } = await standingOf(ali);
  expect([badgesUnlocked, currentPoints]).toEqual([["shine_master", "perfect_week"], 250]);
  expect(badges.find(({ id }) => id === "perfect_week").earnedAt).toBe("2027-01-19T20:20:00.000Z");
  expect(badges.find(({ id }) => id === "spotless_record")).toMatchObject({ progress: 5, earnedAt: null });
});

test("people open their own page, managers anyone's, and other laundries nobody's", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician");
  const colleagues = await Promise.all(
    ["manager", "coordinator", "technician"].map((role) => laundry.hire(role)),
  );
  const viewers = [ali, ...colleagues, (await createLaundry()).owner];

  for (const path of [`/api/standings/${ali.id}`, `/api/standings/${ali.id}/ledger`]) {
    const answers = await Promise.all(viewers.map((viewer) => viewer.get(path)));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 403, 403, 404]);
  }
});

test("the leaderboard ranks the laundry's active people, and can keep to one role", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  await givePoints(laundry, await laundry.hire("technician", { active: false }), 900);
  await dataOf(
    laundry.owner.post("/api/users", {
      firstName: "Invited",
      email: `${laundry.slug}@example.com`,
      role: "manager",
    }),
  );
  await rate(laundry, (await deliver(laundry, ali))[0], 4);

  expect(await dataOf(ali.get("/api/leaderboard"))).toMatchObject([
    { rank: 1, userName: "Ali", points: 30, rating: 4, bookings: 1 },
    { rank: 2, userName: "Owner", points: 25, rating: 4, bookings: 1 },
  ]);
  expect(await dataOf(ali.get("/api/leaderboard?role=owner"))).toMatchObject([
    { rank: 1, userName: "Owner" },
  ]);
});

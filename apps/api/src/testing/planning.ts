import { randomUUID } from "node:crypto";
import { appliedPlan } from "@hamper/domain/planner/applied-plan";
import { leftOutOf } from "@hamper/domain/planner/left-out";
import { withStopAt } from "@hamper/domain/planner/plan";
import { changePlan } from "@hamper/domain/planner/plan-change";
import { editBetween } from "@hamper/domain/planner/route-edit";
import { isOpen } from "@hamper/domain/stops/stop";
import { dataOf } from "./client.ts";
import { createLaundry } from "./laundry.ts";

const shop = { lat: 25.1, lng: 55.2 };
const tomorrow = "2027-01-12";

/** A laundry with Ali and Bilal, whose customers live so many steps of 1.1 km north of the shop. */
export async function createFleet(options) {
  const laundry = await createLaundry(options);
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const bilal = await laundry.hire("technician", { firstName: "Bilal" });
  const configure = (changes) => dataOf(laundry.owner.patch("/api/planner/settings", changes));
  await configure({ shop });

  function bookAt(steps, pickupDetails = {}, address = {}) {
    const location = { lat: shop.lat + steps / 100, lng: shop.lng };
    return laundry.book(
      { pickupDetails, address: { street: `Villa ${steps}`, location, ...address } },
      laundry.integrator,
    );
  }

  const plannedDay = (date = tomorrow) => dataOf(laundry.owner.get(`/api/planner/day?date=${date}`));
  const plan = async (date) => appliedPlan((await plannedDay(date)).day);
  const change = (body, { date = tomorrow, by = laundry.owner, key = randomUUID() } = {}) =>
    by.post("/api/planner/changes", { key, date, change: body });

  /** The proposal, with the plan that it would make. */
  async function propose({ date = tomorrow, ...request } = {}) {
    const proposal = await dataOf(
      laundry.owner.post("/api/planner/proposals", { date, scope: "all", ...request }),
    );
    const { after } = changePlan((await plannedDay(date)).day, { kind: "improve", ...proposal.edit });
    return { ...proposal, ...after };
  }

  /** The change that gives each van these orders' stops, as dragging them would. */
  async function arrangement(routes, date) {
    const before = await plan(date);
    const indexOf = ({ id }) => before.day.stops.findIndex(({ orderId }) => orderId === id);
    let after = before;
    for (const [van, orders] of routes.entries())
      for (const [position, order] of orders.entries())
        after = withStopAt(after, indexOf(order), { van, position });
    return { kind: "edit", ...editBetween(before, after) };
  }

  return {
    ...{ ...laundry, ali, bilal, configure, bookAt, plannedDay, plan, change, propose, arrangement },
    acceptAt: async (...where) => laundry.act(await bookAt(...where), "accept"),
    apply: ({ day, edit }, by) => change({ kind: "improve", ...edit }, { date: day.date, by }),
    arrange: async (routes, date) => dataOf(change(await arrangement(routes, date), { date })),
    undoLatest: async (date, by = laundry.owner) => {
      const { id } = (await plannedDay(date)).changes.find(({ isUndone }) => !isUndone);
      return by.post(`/api/planner/changes/${id}/undo`);
    },
  };
}

export const refs = (...orders) => orders.map(({ ref_no }) => ref_no);

/** The references of a technician's open stops, as their phone lists them. */
export const onPhoneOf = async (technician) =>
  (await dataOf(technician.get("/api/stops"))).stops.filter(isOpen).map(({ reference }) => reference);

export const shift = (changes) => ({ starts: "08:00", ends: "24:00", daysOff: [], vanBags: 60, ...changes });

/** Each technician's references, in driving order. */
export const routesOf = ({ day, routes }) =>
  Object.fromEntries(
    day.vans.map(({ name }, van) => [name, routes[van].map((stop) => day.stops[stop].reference)]),
  );

export const reasonsOf = (plan) =>
  Object.fromEntries(leftOutOf(plan).map(({ stop, reason }) => [plan.day.stops[stop].reference, reason]));

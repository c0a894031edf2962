import { emptyTally } from "@hamper/domain/gamification/tally";
import { saveTallies } from "../insight/gamification/tallies.ts";
import { dataOf } from "./client.ts";
import { holderOf } from "./order-link.ts";

export const standingOf = (person) => dataOf(person.get(`/api/standings/${person.id}`));
export const pointsOf = async (person) => (await standingOf(person)).currentPoints;

/** Oldest first: "accept 5". */
export async function ledgerOf(person) {
  const { lines } = await dataOf(person.get(`/api/standings/${person.id}/ledger`));
  return lines.toReversed().map(({ reason, points }) => `${reason} ${points}`);
}

/** Starts someone off with points from a past that the test does not need to live through. */
export const givePoints = ({ installation }, person, points) =>
  saveTallies(installation.db, person.id, { ever: { ...emptyTally, points } });

/** Orders that the owner accepts and the technician drives, ahead of their slots. */
export async function deliver(laundry, technician, count = 1) {
  const orders = [];
  while (orders.length < count)
    orders.push(await laundry.advance(await laundry.book(), "delivered", technician));
  return orders;
}

export const rate = (laundry, order, stars) => dataOf(holderOf(laundry, order).post("/rating", { stars }));

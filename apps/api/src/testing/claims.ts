import { dataOf } from "./client.ts";
import { aliOnTheRoad } from "./driving.ts";

export const delivered = (amountFils, more) => ({
  kind: "complete",
  bagCount: 2,
  ...(amountFils && { payment: { method: "cash", amountFils } }),
  ...more,
});
const undo = ({ id }) => ({ kind: "undo", tapId: id });

/** An express order of AED 103.50, ready and due on the 13th at 10:00–11:00. It is 10:05 then, and Ali has it. */
export async function aliWithADelivery() {
  const road = await aliOnTheRoad();
  const { laundry, order, press, tap, send } = road;
  const moveTo = (date, time, terms) =>
    laundry.act(order, { action: "reschedule", deliveryDetails: { date, time }, note: "Phoned", ...terms });
  await moveTo("2027-01-13", "10:00-11:00", { express: true });
  await laundry.act(order, { action: "assign", leg: "delivery", technicianId: road.ali.id });
  await press("arrive");
  await press({ kind: "complete", bagCount: 2 });
  await laundry.advance(order, "ready");
  const omar = await laundry.hire("technician", { firstName: "Omar" });
  laundry.clock.set("2027-01-13 10:05");

  /** Makes taps ten minutes apart, with no signal. "undo" undoes the one before. */
  function offline(...deeds) {
    const taps = [];
    for (const deed of deeds) {
      const isUndo = deed === "undo";
      laundry.clock.advance({ minutes: isUndo ? 1 : 10 });
      taps.push(tap(isUndo ? undo(taps.at(-1)) : deed, { leg: "delivery", attempt: 2 }));
    }
    return taps;
  }
  async function sendAll(taps) {
    const answers = [];
    for (const saved of taps) answers.push(await dataOf(send(saved)));
    return answers.map(({ result }) => result);
  }
  const cashUp = async (date = "2027-01-13") =>
    (await dataOf(laundry.owner.get(`/api/reports/cash-up?date=${date}`))).map(({ name, cashFils }) => [
      name,
      cashFils,
    ]);
  const giveTo = ({ id }) => laundry.act(order, { action: "assign", leg: "delivery", technicianId: id });
  return { ...road, ...claimsIn(laundry), omar, offline, sendAll, cashUp, moveTo, giveTo };
}

export function claimsIn({ owner }) {
  const claims = (query = "") => dataOf(owner.get(`/api/claims${query}`));
  const decide = (claim, decision, body, by = owner) => by.post(`/api/claims/${claim.id}/${decision}`, body);
  const acceptFirst = async () => dataOf(decide((await claims())[0], "accept"));
  return { claims, decide, acceptFirst };
}

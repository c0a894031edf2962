import type { CountedItem } from "@hamper/domain/billing/itemisation";
import type { Actor } from "@hamper/domain/people/actor";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { type Slot, slotEnd, slotStart } from "@hamper/domain/scheduling/slot";
import type { Random } from "@hamper/domain/solver/random";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { inventBooking, type Wish } from "./invent-booking.ts";
import { ratingComments, sampleComplaints } from "./sample-words.ts";
import type { Cast, Deed, Driver, Scene, Story } from "./story.ts";

export type Premise = Wish & { bookedAt: Date; plot: "usual" | "quoted" | "cancelled"; driver?: Driver };

const customer: Actor = { kind: "customer" };
const hours = 60;

/** An order's whole life, which may run on into the future. */
export function inventStory(random: Random, cast: Cast, premise: Premise): Story {
  const { bookedAt, plot } = premise;
  const { request, basket, pickup, delivery } = inventBooking(random, cast, premise);
  const clerk = random.pick(cast.office.slice(random.pick([0, 1, 2])));
  const source = random.pick(["online", "online", "online", "online", "online", "office", "api"] as const);
  const booker = { online: customer, office: clerk, api: cast.marketplace }[source];
  const scenes: Scene[] = [];
  const story = { bookedAt, booker, source, request, scenes };

  let clock = bookedAt.getTime();
  const waitUntil = (moment: Date, minutes: number): void => {
    clock = Math.max(clock, moment.getTime() + minutes * minuteMs);
  };
  /** Something that happens within so many minutes of whatever came before. */
  const within = (minutes: number, actor: Actor, deed: Deed): void => {
    clock += (1 + random.below(minutes)) * minuteMs;
    scenes.push({ at: new Date(clock), actor, deed });
  };

  if (plot === "quoted") {
    within(20, clerk, { action: "request_quote" });
    within(30, clerk, {
      action: "send_quote",
      amountFils: 15_000 + 2500 * random.below(8),
      note: "Beaded dress, cleaned by hand.",
    });
    within(40, customer, { action: "accept_quote" });
  } else {
    within(30, clerk, { action: "accept" });
  }
  if (plot === "cancelled") {
    within(40, customer, { action: "cancel", note: random.pick(["Travelling this week.", "Booked twice."]) });
    return story;
  }

  const bagCount = random.pick([1, 1, 1, 2, 2, 3]);
  const collector = assign("pickup", pickup);
  within(10, clerk, { action: "dispatch_pickup" });
  drive("pickup", pickup, collector);
  within(6, collector.recorder, { action: "complete_pickup", bagCount });

  within(90, clerk, { action: "start_cleaning" });
  const items = basket.flatMap((id) => countItems(random, cast, id));
  if (plot !== "quoted") within(20, clerk, { action: "itemise", items });
  waitUntil(slotStart(delivery), -17 * hours);
  within(2 * hours, clerk, { action: "mark_ready" });

  const deliverer = assign("delivery", delivery);
  drive("delivery", delivery, deliverer);
  within(6, deliverer.recorder, { action: "mark_delivered", bagCount });
  const paysAtDoor = random.chance(0.92);
  if (paysAtDoor)
    within(1, deliverer.actor, { action: "pay", method: random.pick(["cash", "card_terminal"]) });
  within(random.pick([50, 50, 12 * hours]), random.pick([customer, customer, clerk]), {
    action: "confirm_delivery",
  });

  const unhappy = random.chance(deliverer.late ? 0.3 : 0.03);
  if (unhappy) {
    const grounds = sampleComplaints.filter(({ reason }) => (reason === "delay_30_to_60") === deliverer.late);
    within(3 * hours, customer, { action: "complain", ...random.pick(grounds) });
  }
  if (random.chance(0.75)) {
    const stars = unhappy ? (deliverer.late ? 2 : 3) : random.pick([5, 5, 5, 5, 4] as const);
    within(2 * hours, customer, { action: "rate", stars, comment: random.pick(ratingComments[stars] ?? []) });
  }
  if (!paysAtDoor) within(8 * 24 * hours, clerk, { action: "pay", method: "card_terminal" });
  return story;

  function assign(leg: LegKind, slot: Slot): { actor: Actor; recorder: Actor; late: boolean } {
    const { actor, lateShare, appShare } = premise.driver ?? random.pick(cast.technicians);
    waitUntil(slotStart(slot), random.chance(0.01) ? 0 : -14 * hours);
    within(20, clerk, { action: "assign", leg, technicianId: actor.id });
    return { actor, recorder: random.chance(appShare) ? actor : clerk, late: random.chance(lateShare) };
  }

  function drive(leg: LegKind, slot: Slot, { recorder, late }: ReturnType<typeof assign>): void {
    if (late) waitUntil(slotEnd(slot), 5);
    else waitUntil(slotStart(slot), random.below(slot.endMinute - slot.startMinute - 30) - 10);
    within(5, recorder, { action: leg === "pickup" ? "start_pickup" : "dispatch_delivery" });
    waitUntil(slotStart(slot), 0);
    within(25, recorder, { action: "arrive", leg });
  }
}

function countItems(random: Random, { settings }: Cast, serviceId: string): CountedItem[] {
  if (serviceId === "wash-fold") return [{ id: serviceId, grams: 3500 + 100 * random.below(60), note: "" }];
  const listed = settings.priceList.filter((item) => item.serviceId === serviceId);
  const ids =
    listed.length > 0
      ? new Set([random.pick(listed), random.pick(listed)].map(({ id }) => `item:${id}`))
      : [serviceId];
  const most = { "clean-iron": 5, "ironing-only": 14 }[serviceId] ?? 1;
  return [...ids].map((id) => ({ id, quantity: 1 + random.below(most), note: "" }));
}

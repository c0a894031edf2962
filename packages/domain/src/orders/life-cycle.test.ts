import fc from "fast-check";
import { expect, test } from "vitest";
import { totalsOf } from "../pricing/totals.ts";
import { office } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { actions, legs, starts, step } from "../testing/walks.ts";
import { act } from "./act.ts";
import { stages } from "./stages.ts";

test("no sequence of actions reaches an illegal state, and a refusal changes nothing", () => {
  const [reached, done] = [new Set(), new Set()];
  const property = fc.property(
    fc.constantFrom(...starts),
    fc.array(step, { maxLength: 40, size: "max" }),
    (start, steps) => {
      let [order, now] = [start, office.now];
      for (const { action, minutesLater, actor } of steps) {
        now = new Date(now.getTime() + minutesLater * 60_000);
        const [before, snapshot] = [order, JSON.stringify(order)];
        refusalOf(() => {
          const outcome = act(before, action, { ...office, now, actor });
          order = outcome.order;
          expect(broken({ ...stateRules(order), ...changeRules(before, action, outcome) })).toEqual([]);
          reached.add(order.stage);
          done.add(action.action);
        });
        expect(JSON.stringify(before)).toBe(snapshot);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
  // The walk proves little unless it went everywhere and did everything.
  expect(reached).toEqual(new Set(stages));
  expect(done).toEqual(new Set(actions.map(({ action }) => action)));
}, 60_000);

const broken = (rules) => Object.keys(rules).filter((rule) => !rules[rule]);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const handedOver = ["pending_confirmation", "delivered", "completed"];
const cleaned = ["ready", "out_for_delivery", ...handedOver];
const collected = ["picked_up", "cleaning", ...cleaned];

function stateRules(order) {
  const { stage, pickup, delivery, flags } = order;
  const cancelled = stage === "cancelled";
  const underWay = (leg) => leg.startedAt !== null && leg.outcome === null;
  const { totalFils } = totalsOf(order.lines);
  return {
    "the pickup is complete once collected":
      cancelled || pickup.outcome === (collected.includes(stage) ? "completed" : null),
    "the delivery is complete once handed over":
      cancelled || delivery.outcome === (handedOver.includes(stage) ? "completed" : null),
    "a cancelled order has no stop left":
      !cancelled || (pickup.outcome !== null && delivery.outcome === "cancelled"),
    "a pickup is under way only at its stage": underWay(pickup) === (stage === "pickup_started"),
    "a delivery is under way only at its stage": underWay(delivery) === (stage === "out_for_delivery"),
    "a dispatched pickup has a technician and an address":
      stage !== "pickup_dispatched" || (pickup.technicianId && order.address),
    "a delivery on the road has a technician and an address":
      stage !== "out_for_delivery" || (delivery.technicianId && order.address),
    "a leg's facts and times come together": [pickup, delivery].every(
      (leg) =>
        !leg.outcome === !leg.finishedAt &&
        !leg.technicianId === !leg.assignedAt &&
        (!leg.arrivedAt || leg.startedAt),
    ),
    "a leg holds an hour of its own slot": [pickup, delivery].every(
      (leg) => leg.startMinute < (leg.hour + 1) * 60 && leg.hour * 60 < leg.endMinute,
    ),
    "delivery is planned after pickup":
      pickup.outcome ||
      pickup.date < delivery.date ||
      (pickup.date === delivery.date && pickup.endMinute <= delivery.startMinute),
    "clean laundry has a bill": !cleaned.includes(stage) || order.billed,
    "the total is whole fils": Number.isInteger(totalFils) && totalFils >= 0,
    "a delivered order still owes something": stage !== "delivered" || totalFils > 0,
    "the five-step flow has no express": order.flow === "seven-step" || !order.express,
    "laundry held at cancellation is flagged":
      flags.includes("items_to_return") === (cancelled && pickup.outcome === "completed"),
    "no flag is raised twice": new Set(flags).size === flags.length,
  };
}

function changeRules(before, { action, technicianId }, { order, endedAttempts }) {
  const waysBack = ["fail_pickup", "rework", "fail_delivery", "dispute_delivery", "reschedule"];
  const freed = action === "assign" && technicianId === null && before.stage === "pickup_dispatched";
  const closed = ["completed", "cancelled"].includes(before.stage);
  return {
    "only a named action goes back":
      stages.indexOf(order.stage) >= stages.indexOf(before.stage) || waysBack.includes(action) || freed,
    "a closed order never changes": !closed || same(order, before),
    "a handover cannot be cancelled": !handedOver.includes(before.stage) || order.stage !== "cancelled",
    "a finished pickup stays as it was": !before.pickup.outcome || same(order.pickup, before.pickup),
    "a bill never becomes an estimate again": !before.billed || order.billed,
    "billed services stay as they were, but under a quote until they are counted or clean":
      !before.billed ||
      (before.quote?.accepted && before.items.length === 0 && !cleaned.includes(before.stage)) ||
      same(order.services, before.services),
    "every replaced attempt is kept": legs.every(
      (kind) =>
        order[kind].attempt - before[kind].attempt ===
        endedAttempts.filter((leg) => leg.kind === kind && leg.outcome).length,
    ),
  };
}

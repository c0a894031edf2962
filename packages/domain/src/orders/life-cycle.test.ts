import fc from "fast-check";
import { expect, test } from "vitest";
import { office } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { broken, cleaned, handedOver, stateRules } from "../testing/state-rules.ts";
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

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function changeRules(before, { action }, { order, endedAttempts }) {
  const waysBack = ["fail_pickup", "rework", "fail_delivery", "dispute_delivery", "reschedule"];
  const freed =
    action === "assign" && ["pickup_dispatched", "pickup_started", "out_for_delivery"].includes(before.stage);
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

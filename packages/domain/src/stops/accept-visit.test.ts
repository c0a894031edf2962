import fc from "fast-check";
import { expect, test } from "vitest";
import { act } from "../orders/act.ts";
import { earlierState, restored } from "../orders/earlier-state.ts";
import { ali, office } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { broken, stateRules } from "../testing/state-rules.ts";
import { legs, starts, step } from "../testing/walks.ts";
import { acceptVisit } from "./accept-visit.ts";

const at = office.now;
const visits = fc.record({
  technicianId: fc.constant(ali),
  active: fc.boolean(),
  assignedAt: fc.constant(at),
  startedAt: fc.constantFrom(at, null),
  arrivedAt: fc.constantFrom(at, null),
  ending: fc.constantFrom({ kind: "complete", at, bagCount: 2 }, { kind: "fail", at }, null),
  undone: fc.subarray(["start", "complete"]),
});

test("whatever the office did meanwhile, an accepted visit leaves a sound order, and can be taken back", () => {
  const revived = new Set();
  const seen = fc.constantFrom(...starts.filter(({ address, stage }) => address && !/new|quote/.test(stage)));
  const property = fc.property(
    seen,
    fc.array(step, { maxLength: 12 }),
    fc.constantFrom(...legs),
    visits,
    (start, steps, kind, visit) => {
      let order = start;
      const ended = [];
      for (const { action } of steps)
        refusalOf(() => {
          const outcome = act(order, action, office);
          order = outcome.order;
          ended.push(...outcome.endedAttempts);
        });
      const attempt = ended.find((leg) => leg.kind === kind) ?? order[kind];

      const refusal = refusalOf(() => {
        const { order: accepted } = acceptVisit(order, attempt, visit, {});
        expect(broken(stateRules(accepted))).toEqual([]);
        expect(restored(accepted, earlierState(order, accepted))).toEqual(order);
        if (visit.ending?.kind === "complete")
          expect(accepted[kind]).toMatchObject({
            technicianId: ali,
            finishedAt: at,
            bagCount: 2,
            date: attempt.date,
          });
        if (order.stage === "cancelled" && accepted.stage !== "cancelled") revived.add(kind);
      });
      // What was collected or delivered can always be accepted.
      if (visit.ending?.kind === "complete") expect(refusal).toBeFalsy();
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(revived).toEqual(new Set(legs));
}, 60_000);

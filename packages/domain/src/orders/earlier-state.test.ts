import fc from "fast-check";
import { expect, test } from "vitest";
import { after, anOrderAt, office } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { actions, starts, step } from "../testing/walks.ts";
import { act } from "./act.ts";
import { earlierState, restored } from "./earlier-state.ts";
import { eventDetails } from "./event-details.ts";
import { withFlag } from "./flags.ts";
import { isMove } from "./moves.ts";

const stored = (before, moved) => JSON.parse(JSON.stringify(earlierState(before, moved)));

test("any run of moves, taken back one by one, passes through every order that it made", () => {
  const takenBack = new Set();
  const walks = fc.array(step, { maxLength: 40, size: "max" });
  const property = fc.property(fc.constantFrom(...starts), walks, (start, steps) => {
    let [order, now] = [start, office.now];
    const moves = [];
    for (const { action, minutesLater, actor } of steps) {
      now = new Date(now.getTime() + minutesLater * 60_000);
      const before = order;
      refusalOf(() => {
        const moved = act(before, action, { ...office, now, actor }).order;
        if (!isMove({ event: action.action, details: eventDetails(action, before, moved) })) return;
        moves.push({ before, earlier: stored(before, moved), name: action.action });
        order = moved;
      });
    }
    for (const { before, earlier, name } of moves.toReversed()) {
      order = restored(order, earlier);
      expect(order).toEqual(before);
      takenBack.add(name);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(takenBack).toEqual(new Set(actions.map(({ action }) => action).filter((name) => name !== "note")));
}, 60_000);

test("money, a corrected address and another's flag outlive a take-back", () => {
  const before = anOrderAt("picked_up");
  const ready = after(before, [{ action: "mark_ready" }]);
  const corrected = after(ready, [{ action: "edit", address: { street: "Cluster D" } }]);
  const since = withFlag({ ...corrected, paidFils: 5000 }, "driver_conflict");

  expect(restored(since, stored(before, ready))).toMatchObject({
    stage: "picked_up",
    paidFils: 5000,
    address: { street: "Cluster D" },
    flags: ["driver_conflict"],
  });
});

import { expect, test } from "vitest";
import { after, anOrderAt } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { counters, plannedStatusOf, stageViews, statuses, statusesIn } from "./stages.ts";

const none = undefined;

test.each([
  ["new", "new", none, none],
  ["quote_required", "quote_required", none, none],
  ["quote_sent", "quote_sent", none, none],
  ["confirmed", "confirmed", "planned", none],
  ["pickup_dispatched", "confirmed", "pending_progress", none],
  ["pickup_started", "in_progress", "pending_progress", none],
  ["picked_up", "picked_up", "picked_up", none],
  ["cleaning", "in_progress", "picked_up", none],
  ["ready", "ready", none, "ready_for_delivery"],
  ["out_for_delivery", "ready", none, "out_for_delivery"],
  ["pending_confirmation", "ready", none, "pending_confirmation"],
  ["delivered", "delivered", none, "delivered"],
  ["completed", "completed", none, "delivered"],
  ["cancelled", "cancelled", none, none],
])("%s is %s in All Jobs, %s in Planned Jobs and %s in Delivery Jobs", (stage, ...views) => {
  expect([stageViews[stage].status, plannedStatusOf(stage, true), stageViews[stage].delivery]).toEqual(views);
});

test("a confirmed order with no technician is unassigned", () => {
  expect(plannedStatusOf("confirmed", false)).toBe("unassigned");
});

test("the six counters share out the statuses", () => {
  expect(counters.map((counter) => statusesIn(counter).join(" "))).toEqual([
    "new quote_required quote_sent",
    "confirmed",
    "in_progress picked_up",
    "ready",
    "delivered completed",
    "cancelled",
  ]);
});

// A column for each status: new, quote_required, quote_sent, confirmed, in_progress, picked_up, ready,
// delivered, completed, cancelled. ">" moves the order, "=" changes nothing, and "x" is a conflict.
test.each([
  ["= > > > > > > > > >", "new"],
  ["x = > > > > > > > >", "quote_required"],
  ["x x = > > > > > > >", "quote_sent"],
  ["x x x = > > > > > >", "confirmed"],
  ["x x x = > > > > > >", "pickup_dispatched"],
  ["x x x x = > > > > >", "pickup_started"],
  ["x x x x > = > > > >", "picked_up"],
  ["x x x x = x > > > >", "cleaning"],
  ["x x x x x x = > > >", "ready"],
  ["x x x x x x = > > >", "out_for_delivery"],
  ["x x x x x x = > > x", "pending_confirmation"],
  ["x x x x x x x = > x", "delivered"],
  ["x x x x x x x x = x", "completed"],
  ["x x x x x x x x x =", "cancelled"],
])("setting a status only goes forward: %s from %s", (expected, stage) => {
  const order = anOrderAt(stage);
  const results = statuses.map((status) => {
    const set = () => after(order, [{ action: "set_status", status }]);
    if (refusalOf(set)?.code === "status_conflict") return "x";
    expect(stageViews[set().stage].status).toBe(status);
    if (set().stage !== stage) return ">";
    expect(set()).toEqual(order);
    return "=";
  });
  expect([order.stage, results.join(" ")]).toEqual([stage, expected]);
});

test("'in progress' is the pickup before it happens, and cleaning after", () => {
  const inProgress = (stage) =>
    after(anOrderAt(stage), [{ action: "set_status", status: "in_progress" }]).stage;
  expect(["confirmed", "picked_up"].map(inProgress)).toEqual(["pickup_started", "cleaning"]);
});

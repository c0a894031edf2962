import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { partnerById } from "../../identity/partners/partner.ts";
import { createFleet, routesOf } from "../../testing/planning.ts";
import { inLaundrysTurn, onFreeThread, searchThreads } from "./plan-queue.ts";
import { proposeRoutes } from "./propose-routes.ts";

function gate() {
  let open = () => {};
  return {
    shut: new Promise((resolve) => {
      open = resolve;
    }),
    open,
  };
}

test("a plan waits while every thread is taken, and is then made", async () => {
  const fleet = await createFleet();
  const order = await fleet.acceptAt(5);
  const { shut, open } = gate();
  for (let thread = 0; thread < searchThreads; thread++) onFreeThread(() => shut);

  const proposing = fleet.propose();
  await expect.poll(() => onFreeThread.pendingCount, { timeout: 20_000 }).toBe(1);
  open();

  expect(Object.values(routesOf(await proposing)).flat()).toEqual([order.ref_no]);
});

test("one laundry's twenty plans take turns, hold up no other's, and leave no room for one more", async () => {
  const [ours, theirs] = [await createFleet(), await createFleet()];
  const { shut, open } = gate();
  const begun = [];
  const twenty = Array.from({ length: 20 }, (_, plan) =>
    inLaundrysTurn(ours.id, () => begun.push(plan) && shut),
  );

  expect((await theirs.propose()).routes).toEqual([[], []]);
  expect(await ours.owner.post("/api/planner/proposals", { date: "2027-01-12", scope: "all" })).toMatchObject(
    {
      status: 429,
      error: "Too many plans are waiting to be made. Please try again in a minute.",
    },
  );
  expect(begun).toEqual([0]);

  open();
  await Promise.all(twenty);
  expect(begun).toEqual([...twenty.keys()]);
  expect((await ours.propose()).routes).toEqual([[], []]);
});

test("a plan is not made for someone who left while it waited", async () => {
  const { id, installation } = await createFleet();
  const partner = await partnerById(installation.db, id);
  const { shut, open } = gate();
  inLaundrysTurn(id, () => shut);
  let hasGone = false;
  const proposing = proposeRoutes(installation, partner, { date: "2027-01-12", scope: "all" }, () => hasGone);

  await setImmediate();
  hasGone = true;
  open();

  await expect(proposing).rejects.toMatchObject({ code: "rate_limited" });
});

import { expect, test } from "vitest";
import { partnerById } from "../../identity/partners/partner.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("a change that commits after a later one is not missed", async () => {
  const { installation, integrator, id, book, act } = await createLaundry();
  const [slow, quick] = [await book(), await book()];
  const caller = { partner: await partnerById(installation.db, id), actor: { kind: "system" } };

  const meanwhile = await installation.db.transaction(async (tx) => {
    await applyAction(installation, tx, caller, await lockOrder(tx, id, slow.id), {
      action: "note",
      note: "First",
    });
    await act(quick, { action: "note", note: "Second" });
    return integrator.get("/api/changes?cursor=2");
  });
  const afterwards = await integrator.get(`/api/changes?cursor=${meanwhile.nextCursor}`);

  expect(meanwhile.data).toMatchObject([{ position: 3, order: { id: quick.id } }]);
  expect(afterwards.data).toMatchObject([{ position: 4, order: { id: slow.id } }]);
});

test("pollers racing writers each see every change once, in the same order", async () => {
  const { integrator, book, act } = await createLaundry();
  let writing = true;
  async function follow(limit) {
    const seen = [];
    for (let more = true; more; ) {
      const wasWriting = writing;
      const page = await integrator.get(`/api/changes?limit=${limit}&cursor=${seen.length}`);
      seen.push(...page.data.map(({ order, event }) => `${order.id} ${event}`));
      more = wasWriting || page.hasMore;
    }
    return seen;
  }

  const pollers = [follow(1), follow(3), follow(100)];
  await Promise.all(Array.from({ length: 10 }, async () => act(await book({}, integrator), "accept")));
  writing = false;
  const [one, ...others] = await Promise.all(pollers);

  expect(one).toHaveLength(20);
  expect(new Set(one).size).toBe(20);
  expect(others).toEqual([one, one]);
});

import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";

const poll = ({ integrator }, query) => integrator.get(`/api/changes?${query}`);

test("a poller pages through its own laundry's history once, and can read a page again", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  const order = await ours.book();
  await theirs.book();
  await ours.act(order, "accept");
  await ours.act(order, { action: "cancel", note: "Away" });

  const first = await poll(ours, "limit=2");
  const second = await poll(ours, `limit=2&cursor=${first.nextCursor}`);

  expect(first).toMatchObject({ nextCursor: "2", hasMore: true });
  expect([...first.data, ...second.data]).toMatchObject([
    { position: 1, event: "book", to_stage: "new", order: { id: order.id, status: "cancelled" } },
    { position: 2, event: "accept", from_stage: "new", to_stage: "confirmed" },
    { position: 3, event: "cancel" },
  ]);
  expect(second).toMatchObject({ nextCursor: "3", hasMore: false });
  expect(await poll(ours, "cursor=3")).toMatchObject({ data: [], nextCursor: "3", hasMore: false });
  expect((await poll(ours, "limit=2")).data).toEqual(first.data);
});

test("cursor=latest skips the past", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();

  const { data, nextCursor } = await poll(laundry, "cursor=latest");
  await laundry.act(order, "accept");

  expect(data).toEqual([]);
  expect((await poll(laundry, `cursor=${nextCursor}`)).data).toMatchObject([{ event: "accept" }]);
});

test("a cursor that this feed never gave is refused", async () => {
  const laundry = await createLaundry();

  expect(await poll(laundry, "cursor=7")).toMatchObject({ status: 409, field: "cursor" });
  expect(await poll(laundry, "cursor=yesterday")).toMatchObject({ status: 400, field: "cursor" });
});

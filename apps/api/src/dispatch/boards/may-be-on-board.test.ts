import { boards } from "@hamper/domain/boards/boards";
import { mayBeOnBoard } from "@hamper/domain/boards/may-be-on-board";
import { listingOf } from "@hamper/domain/orders/listing";
import { expect, test } from "vitest";
import { findOrder } from "../../orders/records/find-orders.ts";
import { readBoard } from "../../testing/boards.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("a screen can tell from an order's listing which boards hold it, all through its life", async () => {
  const laundry = await createLaundry();
  const [ali, zaid] = [await laundry.hire("technician"), await laundry.hire("technician")];
  const order = await laundry.book();
  const filters = [
    {},
    { date: "2027-01-12" },
    { date: "2027-01-14" },
    { technician: ali.id },
    { technician: zaid.id },
  ];

  for (const [at, stage] of [
    ["2027-01-11 09:00", "new"],
    ["2027-01-11 10:00", "confirmed"],
    ["2027-01-11 11:00", "pickup_started"],
    ["2027-01-11 12:00", "picked_up"],
    ["2027-01-13 09:00", "ready"],
    ["2027-01-15 09:00", "ready"],
    ["2027-01-15 10:00", "delivered"],
  ]) {
    laundry.clock.set(at);
    await laundry.advance(order, stage, ali);
    const listing = listingOf(await findOrder(laundry.installation.db, laundry.id, order.id));
    for (const board of boards)
      for (const filter of filters.filter(({ date }) => date || board !== "schedule")) {
        const { rows, today } = await readBoard(laundry, board, filter);
        expect(mayBeOnBoard(board, filter, listing, today), `${at} ${board} ${JSON.stringify(filter)}`).toBe(
          rows.length > 0,
        );
      }
  }
});

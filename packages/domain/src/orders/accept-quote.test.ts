import { expect, test } from "vitest";
import { repriced } from "../pricing/price-bill.ts";
import { withoutPersonalData } from "../privacy/erase.ts";
import { after, anOrder } from "../testing/orders.ts";

const accepted = (booking) =>
  after(anOrder(booking), [
    { action: "request_quote" },
    { action: "send_quote", amountFils: 25_000 },
    { action: "accept_quote" },
  ]);

test("a quote that format 1 accepted is not asked for again, though a higher bill is", () => {
  const order = accepted({ askAboveFils: 10_000 });
  const stored = repriced({ ...order, billed: false, approvedFils: 0 });
  const ready = { action: "set_status", status: "ready" };
  const addDuvets = {
    action: "edit",
    selectedServices: [{ id: "duvets-bulky" }],
    addedServices: [{ id: "duvets-bulky", onTop: true }],
  };

  expect(after(stored, [ready])).toMatchObject({ billed: true, flags: [] });
  expect(after(stored, [addDuvets, ready]).flags).toEqual(["awaiting_approval"]);
  for (const unseen of [{ express: true }, { minimumOrderFils: 30_000 }])
    expect(after({ ...stored, ...unseen }, [ready]).flags).toEqual(["awaiting_approval"]);
});

test("a garment that format 1 counted, with no service, is no addition when it is counted again", () => {
  const count = { action: "itemise", items: [{ id: "item:duvet", quantity: 1 }] };
  const counted = after(accepted(), [{ action: "set_status", status: "picked_up" }, count]);
  const { added: _, ...quote } = counted.quote;
  const items = counted.items.map(({ service: _, ...item }) => item);

  expect(counted.flags).toEqual(["added_after_quote"]);
  expect(after({ ...counted, quote, items }, [count]).flags).toEqual([]);
});

test("erasure keeps no company for a quote that was accepted and then cancelled", () => {
  const order = after(accepted(), [{ action: "cancel", note: "Moved away" }]);
  const contact = { ...order.contact, company: { name: "Sam Trading", trn: "" } };

  expect(withoutPersonalData({ ...order, contact }).contact.company).toBeNull();
});

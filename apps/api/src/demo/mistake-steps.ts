import { toFils } from "@hamper/domain/money/fils";
import { act } from "../simulation/people/clerk/clerk.ts";
import { editContact } from "../simulation/people/clerk/edit-errands.ts";
import { tap } from "../simulation/people/driver/phone.ts";
import { correctEntry, takePayment } from "../simulation/people/money.ts";
import type { Step } from "./order-steps.ts";

/** One of each kind of mistake, and how it was mended. */
export const mistakeSteps = {
  cancelWrongOrder: {
    from: "booking",
    minutes: 60,
    run: ({ order, clerk }) => act(clerk, order, { action: "cancel", note: "Travelling this week." }),
  },
  takeBack: {
    from: "booking",
    minutes: 75,
    run: ({ order, clerk }) =>
      act(clerk, order, { action: "take_back", note: "I cancelled the wrong order." }),
  },
  editInstructions: {
    from: "booking",
    minutes: 90,
    run: ({ order, clerk }) =>
      editContact(order, clerk, { comments: "Please ring twice, the bell is faint." }),
  },
  mistypePayment: {
    from: "booking",
    minutes: 60,
    run: ({ order, clerk }) => takePayment(order, clerk, toFils(order.balance_due / 10)),
  },
  correctPayment: {
    from: "booking",
    minutes: 100,
    async run({ order, owner }): Promise<void> {
      for (const { id } of await owner.api("GET /api/orders/:id/entries", { params: { id: order.id } }))
        await correctEntry(
          order,
          owner,
          { entryId: id, amountFils: toFils(order.total_amount) },
          "A digit was missing.",
        );
    },
  },
  takeStopAway: {
    from: "pickup",
    minutes: -15,
    run: ({ order, clerk }) => act(clerk, order, { action: "assign", leg: "pickup", technicianId: null }),
  },
  collectUnaware: {
    from: "pickup",
    minutes: 20,
    run: ({ order, driver }) =>
      tap(driver, { orderId: order.id, leg: "pickup", attempt: 1 }, { kind: "complete", bagCount: 2 }),
  },
} satisfies Record<string, Step>;

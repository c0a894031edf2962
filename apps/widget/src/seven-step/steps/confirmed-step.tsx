import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { type ReactNode, useEffect } from "react";
import { resetCheckout } from "../../checkout/checkout.ts";
import { Confirmation } from "../../checkout/confirmation.tsx";
import { resetDraft } from "../../draft.ts";
import { tellHost } from "../../host.ts";
import { OrderActions } from "../../order/order-actions.tsx";
import { goTo } from "../progress.ts";
import { StepFrame } from "../step-frame.tsx";

export function ConfirmedStep({ order }: { order: CustomerOrder }): ReactNode {
  useEffect(
    () => tellHost({ type: "hamper:booked", reference: order.ref_no, total: order.total_amount }),
    [order],
  );
  return (
    <StepFrame number={7} title={m.booking_confirmed_title()} actions={<OrderActions order={order} />}>
      <Confirmation order={order} />
      <button
        type="button"
        className="link screen-only"
        onClick={() => {
          goTo("services");
          resetDraft();
          resetCheckout();
        }}
      >
        {m.booking_again()}
      </button>
    </StepFrame>
  );
}

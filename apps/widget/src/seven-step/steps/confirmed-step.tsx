import { m } from "@hamper/messages";
import { type ReactNode, useEffect } from "react";
import { startAnotherBooking, useCheckout } from "../../checkout/checkout-state.ts";
import { Confirmation } from "../../checkout/confirmation.tsx";
import { useReceiptOrder } from "../../checkout/use-receipt-order.ts";
import { tellHost } from "../../host.ts";
import { OrderActions } from "../../order/order-actions.tsx";
import type { Receipt } from "../../saving.ts";
import { goTo } from "../progress.ts";
import { StepFrame } from "../step-frame.tsx";

export function ConfirmedStep({ receipt }: { receipt: Receipt }): ReactNode {
  const order = useReceiptOrder(receipt, bookAnother);
  // A reload is no second sale for the host page to count.
  const saved = useCheckout((checkout) => checkout.sale);
  useEffect(() => {
    if (saved) tellHost({ type: "hamper:booked", reference: saved.ref_no, total: saved.total_amount });
  }, [saved]);
  return (
    <StepFrame
      number={7}
      title={m.booking_confirmed_title()}
      actions={order && <OrderActions order={order} />}
    >
      <Confirmation receipt={receipt} current={order} onAnother={bookAnother} />
    </StepFrame>
  );
}

function bookAnother(): void {
  goTo("services");
  startAnotherBooking();
}

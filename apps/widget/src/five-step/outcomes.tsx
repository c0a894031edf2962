import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { CardNotice } from "../cards/card-notice.tsx";
import { retryBooking } from "../checkout/checkout.ts";
import { returnToDraft, useCheckout } from "../checkout/checkout-state.ts";
import { Confirmation } from "../checkout/confirmation.tsx";
import { fixFor, type RequestPart } from "../checkout/fixes.ts";
import { UnsavedNotice } from "../checkout/unsaved-notice.tsx";
import { useReceiptOrder } from "../checkout/use-receipt-order.ts";
import { Button } from "../components/button.tsx";
import { OrderActions } from "../order/order-actions.tsx";
import type { Receipt } from "../saving.ts";
import { PageHeading } from "./page-heading.tsx";
import { bookAnother, goTo, type Step } from "./progress.ts";

export function Confirmed({ receipt }: { receipt: Receipt }): ReactNode {
  const order = useReceiptOrder(receipt, bookAnother);
  return (
    <div className="stack outcome">
      <PageHeading>{m.booking_confirmed_title()}</PageHeading>
      {order && <CardNotice order={order} />}
      <Confirmation receipt={receipt} current={order} onAnother={bookAnother} />
      {order && <OrderActions order={order} />}
    </div>
  );
}

const filledInAt: Record<RequestPart, Step> = {
  address: "address",
  pickupDetails: "schedule",
  deliveryDetails: "schedule",
  selectedServices: "services",
  customerDetails: "contact",
};

export function Unsaved({ text, field }: { text: string; field?: string }): ReactNode {
  const busy = useCheckout((checkout) => checkout.busy);
  const fix = fixFor(field);

  function returnTo(step: Step): void {
    goTo(step);
    returnToDraft();
  }

  return (
    <div className="stack outcome">
      <PageHeading>{m.booking_unsaved_title()}</PageHeading>
      <UnsavedNotice reason={text} fixable={Boolean(fix)} />
      <Button look="primary" busy={busy} onClick={fix ? () => returnTo(filledInAt[fix.part]) : retryBooking}>
        {fix?.label ?? m.retry()}
      </Button>
      {!fix && (
        <Button look="quiet" disabled={busy} onClick={returnToDraft}>
          {m.booking_back()}
        </Button>
      )}
    </div>
  );
}

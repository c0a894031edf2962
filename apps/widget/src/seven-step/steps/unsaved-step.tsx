import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { retryBooking, returnToDraft, useCheckout } from "../../checkout/checkout.ts";
import { UnsavedNotice } from "../../checkout/unsaved-notice.tsx";
import { Button } from "../../components/button.tsx";
import { type DraftStep, goTo } from "../draft.ts";
import { DraftSummary } from "../draft-summary.tsx";
import { StepFrame } from "../step-frame.tsx";

/** Where each part of the request is filled in. */
const fixes: Record<string, { step: DraftStep; label: () => string }> = {
  selectedServices: { step: "services", label: m.booking_fix_services },
  pickupDetails: { step: "pickup", label: m.booking_fix_pickup },
  deliveryDetails: { step: "delivery", label: m.booking_fix_delivery },
  customerDetails: { step: "contact", label: m.booking_fix_contact },
  address: { step: "contact", label: m.booking_fix_contact },
};

export function UnsavedStep({ text, field = "" }: { text: string; field?: string }): ReactNode {
  const busy = useCheckout((checkout) => checkout.busy);
  const fix = fixes[field.replace(/\..*/, "")];

  function proceed(): void {
    if (fix) {
      returnToDraft();
      goTo(fix.step);
    } else {
      retryBooking();
    }
  }

  return (
    <StepFrame
      number={7}
      title={m.booking_unsaved_title()}
      actions={
        <Button look="primary" busy={busy} onClick={proceed}>
          {fix ? fix.label() : m.booking_retry()}
        </Button>
      }
    >
      <UnsavedNotice reason={text} fixable={Boolean(fix)} />
      <DraftSummary />
    </StepFrame>
  );
}

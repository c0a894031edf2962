import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { retryBooking } from "../../checkout/checkout.ts";
import { returnToDraft, useCheckout } from "../../checkout/checkout-state.ts";
import { fixFor, type RequestPart } from "../../checkout/fixes.ts";
import { UnsavedNotice } from "../../checkout/unsaved-notice.tsx";
import { Button } from "../../components/button.tsx";
import { UnseenProblem } from "../../components/unseen-problem.tsx";
import { DraftSummary } from "../draft-summary.tsx";
import { type DraftStep, goTo } from "../progress.ts";
import { StepFrame } from "../step-frame.tsx";

const filledInAt: Record<RequestPart, DraftStep> = {
  selectedServices: "services",
  pickupDetails: "pickup",
  deliveryDetails: "delivery",
  customerDetails: "contact",
  address: "contact",
};

export function UnsavedStep({ text, field }: { text: string; field?: string }): ReactNode {
  const busy = useCheckout((checkout) => checkout.busy);
  const fix = fixFor(field);

  function proceed(): void {
    if (fix) {
      returnToDraft();
      goTo(filledInAt[fix.part]);
    } else {
      retryBooking();
    }
  }

  return (
    <StepFrame
      number={7}
      title={m.booking_unsaved_title()}
      alert={<UnseenProblem within=".step-body" />}
      actions={
        <Button look="primary" busy={busy} onClick={proceed}>
          {fix?.label ?? m.retry()}
        </Button>
      }
    >
      <UnsavedNotice reason={text} fixable={Boolean(fix)} />
      <DraftSummary />
    </StepFrame>
  );
}

import { m } from "@hamper/messages";
import { type ReactNode, useEffect, useState } from "react";
import { returnToDraft, submitBooking, useCheckout } from "../../checkout/checkout.ts";
import { CheckoutCodeDialog } from "../../checkout/checkout-code-dialog.tsx";
import { Button } from "../../components/button.tsx";
import { Notice } from "../../components/notice.tsx";
import { findStaleSlot } from "../../schedule/stale-slot.ts";
import { bookingOf } from "../booking-of.ts";
import { clearTime, goTo, useDraft } from "../draft.ts";
import { DraftSummary } from "../draft-summary.tsx";
import { StepFrame } from "../step-frame.tsx";

export function ReviewStep(): ReactNode {
  const { sentCode, codeError, busy } = useCheckout();
  const [confirming, setConfirming] = useState(false);
  useEffect(() => () => useCheckout.setState({ codeError: undefined }), []);

  async function confirm(): Promise<void> {
    setConfirming(true);
    returnToDraft();
    const draft = useDraft.getState();
    const stale = await findStaleSlot("seven-step", draft);
    if (stale) {
      clearTime(stale.leg, stale.reason);
      goTo(stale.leg);
    } else {
      await submitBooking(bookingOf(draft));
    }
    setConfirming(false);
  }

  return (
    <>
      <StepFrame
        number={sentCode ? 6 : 5}
        title={m.booking_review_title()}
        frozen={confirming || busy}
        onBack={() => goTo("contact")}
        alert={codeError && !sentCode && <Notice tone="danger">{codeError}</Notice>}
        actions={
          <Button look="primary" busy={confirming || (busy && !sentCode)} onClick={confirm}>
            {m.booking_confirm()}
          </Button>
        }
      >
        <DraftSummary onEdit={goTo} />
      </StepFrame>
      <CheckoutCodeDialog />
    </>
  );
}

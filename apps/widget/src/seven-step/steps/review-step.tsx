import { m } from "@hamper/messages";
import { type ReactNode, useEffect } from "react";
import { CheckoutCodeDialog } from "../../checkout/checkout-code-dialog.tsx";
import { useCheckout } from "../../checkout/checkout-state.ts";
import { useConfirm } from "../../checkout/use-confirm.ts";
import { Button } from "../../components/button.tsx";
import { Notice } from "../../components/notice.tsx";
import { TermsAcceptance, TermsToAccept } from "../../laundry-terms/terms-to-accept.tsx";
import { PriceNotice } from "../../services/price-notice.tsx";
import { DraftSummary } from "../draft-summary.tsx";
import { goTo } from "../progress.ts";
import { StepFrame } from "../step-frame.tsx";

export function ReviewStep(): ReactNode {
  const { sentCode, codeError, busy } = useCheckout();
  const { confirming, confirm } = useConfirm("seven-step", goTo);
  useEffect(() => () => useCheckout.setState({ codeError: undefined }), []);

  return (
    <>
      <StepFrame
        number={sentCode ? 6 : 5}
        title={m.booking_review_title()}
        frozen={confirming || busy}
        onBack={() => goTo("contact")}
        alert={
          codeError && !sentCode ? (
            <Notice tone="danger">{codeError}</Notice>
          ) : (
            <>
              <PriceNotice flow="seven-step" />
              <TermsAcceptance />
            </>
          )
        }
        actions={
          <Button look="primary" busy={confirming || (busy && !sentCode)} onClick={confirm}>
            {m.booking_confirm()}
          </Button>
        }
      >
        <DraftSummary onEdit={goTo} />
        <TermsToAccept />
      </StepFrame>
      <CheckoutCodeDialog />
    </>
  );
}

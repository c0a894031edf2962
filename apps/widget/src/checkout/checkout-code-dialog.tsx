import { codeLength } from "@hamper/domain/customers/verification";
import type { ReactNode } from "react";
import { resendCode, verifyCode } from "./checkout.ts";
import { returnToDraft, useCheckout } from "./checkout-state.ts";
import { CodeDialog } from "./code-dialog.tsx";

/** Open while the checkout waits for a code. */
export function CheckoutCodeDialog(): ReactNode {
  const { sentCode, busy, codeError } = useCheckout();
  if (!sentCode) return null;
  return (
    <CodeDialog
      sent={sentCode}
      length={codeLength}
      busy={busy}
      error={codeError}
      onVerify={verifyCode}
      onResend={resendCode}
      onBack={returnToDraft}
    />
  );
}

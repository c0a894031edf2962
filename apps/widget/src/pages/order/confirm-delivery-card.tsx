import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { ComplaintSheet } from "./complaints/complaint-sheet.tsx";
import { useOrderLink } from "./order-link.ts";
import { useAttempt } from "./use-attempt.tsx";

export function ConfirmDeliveryCard(): ReactNode {
  const { order, act } = useOrderLink();
  const { busy, failure, run } = useAttempt();
  const [complaining, setComplaining] = useState(false);
  // The sheet outlives the card, so that nothing typed is lost if the office confirms meanwhile.
  return (
    <>
      {order.stage === "pending_confirmation" && (
        <section className="card stack asking screen-only">
          <h2>{m.link_confirm_title()}</h2>
          {failure}
          <div className="answers">
            <Button onClick={() => setComplaining(true)}>{m.link_confirm_no()}</Button>
            <Button look="primary" busy={busy} onClick={() => run(() => act({ action: "confirm_delivery" }))}>
              {m.link_confirm_yes()}
            </Button>
          </div>
        </section>
      )}
      {complaining && <ComplaintSheet onClose={() => setComplaining(false)} />}
    </>
  );
}

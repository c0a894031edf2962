import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { ComplaintSheet } from "./complaints/complaint-sheet.tsx";
import { useOrderLink } from "./order-link.ts";
import { AskSheet } from "./sheet.tsx";
import { useKept } from "./use-kept.ts";
import { useQuestionGone } from "./use-question-gone.ts";

export function ConfirmDeliveryCard(): ReactNode {
  const { order, act } = useOrderLink();
  const [answer, setAnswer] = useKept<"yes" | "no" | undefined>("arrived", undefined);
  const isAsked = order.stage === "pending_confirmation";
  const close = (): void => setAnswer(undefined);
  useQuestionGone(answer === "yes" && !isAsked, close);
  // The complaint outlives the card, so that nothing typed is lost if the office confirms meanwhile.
  return (
    <>
      {isAsked && (
        <section className="card stack asking screen-only">
          <h2>{m.link_confirm_title()}</h2>
          <div className="answers">
            <Button onClick={() => setAnswer("no")}>{m.link_confirm_no()}</Button>
            <Button look="primary" onClick={() => setAnswer("yes")}>
              {m.link_confirm_yes()}
            </Button>
          </div>
          {answer === "yes" && (
            <AskSheet
              title={m.link_confirm_ask()}
              confirmLabel={m.link_confirm_yes()}
              keepLabel={m.booking_back()}
              onConfirm={() => act({ action: "confirm_delivery" })}
              onClose={close}
            >
              <p>{m.link_confirm_effect()}</p>
            </AskSheet>
          )}
        </section>
      )}
      {answer === "no" && <ComplaintSheet onClose={close} />}
    </>
  );
}

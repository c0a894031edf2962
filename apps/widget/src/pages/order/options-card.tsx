import "./options-card.css";
import { maxCommentLength } from "@hamper/domain/input/fields";
import { customerMay } from "@hamper/domain/order-links/customer-action";
import { m } from "@hamper/messages";
import { ChevronRight, CircleX, Flag, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { TextField } from "../../components/text-field.tsx";
import { pageLink } from "../../storefront.ts";
import { ComplaintSheet } from "./complaints/complaint-sheet.tsx";
import { MessageSwitch } from "./message-switch.tsx";
import { useOrderLink } from "./order-link.ts";
import { AskSheet } from "./sheet.tsx";
import { useKept } from "./use-kept.ts";
import { useQuestionGone } from "./use-question-gone.ts";

export function OptionsCard(): ReactNode {
  const { order } = useOrderLink();
  const [sheet, setSheet] = useKept<"complain" | "cancel" | undefined>("option", undefined);
  const close = (): void => setSheet(undefined);
  useQuestionGone(sheet === "cancel" && order.stage === "cancelled", close);
  return (
    <>
      <div className="card rows order-options screen-only">
        <a
          className="order-option"
          href={pageLink(location.pathname, {
            again: "1",
            utm_source: "book_again",
            ...(order.practice && { practice: "1" }),
          })}
        >
          <RotateCcw />
          <span>{m.link_again()}</span>
          <ChevronRight className="mirrored" />
        </a>
        {!order.practice && (
          <button type="button" className="order-option" onClick={() => setSheet("complain")}>
            <Flag />
            <span>{m.link_complain()}</span>
            <ChevronRight className="mirrored" />
          </button>
        )}
        <MessageSwitch />
        {customerMay(order.stage, "cancel") && (
          <button type="button" className="order-option danger" onClick={() => setSheet("cancel")}>
            <CircleX />
            <span>{m.change_status_cancel()}</span>
          </button>
        )}
      </div>
      {sheet === "complain" && <ComplaintSheet onClose={close} />}
      {sheet === "cancel" && <CancelSheet onClose={close} />}
    </>
  );
}

function CancelSheet({ onClose }: { onClose: () => void }): ReactNode {
  const { series, act } = useOrderLink();
  const [note, setNote] = useKept("cancellation", "");
  return (
    <AskSheet
      title={m.link_cancel_title()}
      confirmLabel={m.change_status_cancel()}
      keepLabel={m.change_status_keep()}
      onConfirm={() => act({ action: "cancel", note }).then(() => setNote(""))}
      onClose={onClose}
    >
      <p>{series?.status === "running" ? m.link_cancel_effect_series() : m.link_cancel_effect()}</p>
      <TextField
        multiline
        optional
        dir="auto"
        label={m.kit_reason()}
        maxLength={maxCommentLength}
        value={note}
        onChange={setNote}
      />
    </AskSheet>
  );
}

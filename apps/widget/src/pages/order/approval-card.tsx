import { maxCommentLength } from "@hamper/domain/input/fields";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { TextField } from "../../components/text-field.tsx";
import { CostBreakdown } from "../../order/cost-breakdown.tsx";
import { useOrderLink } from "./order-link.ts";
import { AskSheet } from "./sheet.tsx";
import { useKept } from "./use-kept.ts";
import { useQuestionGone } from "./use-question-gone.ts";

/** An answer is to the total that was on screen when its sheet opened. */
type Asking = { answer: "approve" | "refuse"; totalFils: number };
type SheetProps = { totalFils: number; onClose: () => void };

/** The bill, moved to the top while it is higher than the customer allowed. */
export function ApprovalCard(): ReactNode {
  const { order, entries } = useOrderLink();
  const [asking, setAsking] = useKept<Asking | undefined>("bill", undefined);
  const totalFils = toFils(order.total_amount);
  const close = (): void => setAsking(undefined);
  useQuestionGone(Boolean(asking) && (!order.awaiting_approval || asking?.totalFils !== totalFils), close);
  if (!order.awaiting_approval) return null;
  const refused = order.bill_refused;
  const Answer = asking?.answer === "refuse" ? RefuseSheet : ApproveSheet;
  return (
    <section className="card stack asking">
      <h2>{refused ? m.link_refused_title() : m.link_approve_title()}</h2>
      <p className="muted">
        {refused
          ? m.link_refused_next()
          : m.link_approve_why({ limit: formatAed(toFils(order.ask_above ?? 0)) })}
      </p>
      <div className="answers screen-only">
        {!refused && (
          <Button onClick={() => setAsking({ answer: "refuse", totalFils })}>{m.bill_refuse()}</Button>
        )}
        <Button
          look={refused ? undefined : "primary"}
          onClick={() => setAsking({ answer: "approve", totalFils })}
        >
          {m.link_approve({ amount: formatAed(totalFils) })}
        </Button>
      </div>
      <CostBreakdown order={order} entries={entries} />
      {asking && <Answer totalFils={asking.totalFils} onClose={close} />}
    </section>
  );
}

function ApproveSheet({ totalFils, onClose }: SheetProps): ReactNode {
  const { act } = useOrderLink();
  return (
    <AskSheet
      title={m.link_approve_ask({ amount: formatAed(totalFils) })}
      confirmLabel={m.bill_approve()}
      keepLabel={m.booking_back()}
      onConfirm={() => act({ action: "approve_bill", totalFils })}
      onClose={onClose}
    >
      <p>{m.link_approve_effect()}</p>
    </AskSheet>
  );
}

function RefuseSheet({ totalFils, onClose }: SheetProps): ReactNode {
  const { act } = useOrderLink();
  const [note, setNote] = useKept("refusal", "");
  return (
    <AskSheet
      title={m.link_refuse_ask({ amount: formatAed(totalFils) })}
      confirmLabel={m.bill_refuse()}
      keepLabel={m.booking_back()}
      disabled={!note.trim()}
      onConfirm={() => act({ action: "refuse_bill", totalFils, note }).then(() => setNote(""))}
      onClose={onClose}
    >
      <p>{m.link_refuse_effect()}</p>
      <TextField
        multiline
        dir="auto"
        label={m.kit_reason()}
        maxLength={maxCommentLength}
        value={note}
        onChange={setNote}
      />
    </AskSheet>
  );
}

import { formatAed } from "@hamper/domain/money/fils";
import type { EventDetails, EventName, HistoryEntry } from "@hamper/domain/orders/history";
import { describeEntry, describeMethod, type Entry, type Posting } from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";

/** What the history says of money, and of the answers to a bill. */
export const moneyDescriptions: Partial<Record<EventName, (entry: HistoryEntry) => string>> = {
  approve_bill: ({ details }) => m.history_bill_approved({ amount: formatAed(details.amountFils ?? 0) }),
  refuse_bill: ({ details }) => m.history_bill_refused({ amount: formatAed(details.amountFils ?? 0) }),
  payment: ({ details }) => describePosting("payment", details),
  refund: ({ details }) => describePosting("refund", details),
  credit: ({ details }) => describePosting("credit", details),
  correct_entry: ({ details }) => describeCorrection(details),
  remove_card: () => m.history_card_removed(),
};

/** Money that completes an order, or opens it again, does two things in one event. */
export function describeCompletion({ event, from_stage: from, to_stage: to }: HistoryEntry): string {
  if (from === to || !(event in moneyDescriptions)) return "";
  return to === "completed" ? m.history_completed() : m.history_reopened();
}

function describePosting(kind: Posting["kind"], details: EventDetails): string {
  const { method, mark, amountFils = 0, returned, movedFrom } = details;
  const amount = formatAed(amountFils);
  const how = method ? describeMethod(method, mark) : "";
  if (method === "opening_balance") return m.switch_history_opening({ amount });
  if (mark === "void") return m.payment_voided_amount({ amount });
  if (mark === "mistake") return m.history_paid_by_mistake({ amount, how });
  if (returned) return m.history_refund_returned({ amount });
  const what = { payment: m.history_payment, refund: m.history_refund, credit: m.history_credit }[kind]({
    amount,
    how,
  });
  return movedFrom ? m.history_moved_from({ what, reference: movedFrom }) : what;
}

function describeCorrection({ mistake, method, amountFils = 0, movedTo }: EventDetails): string {
  if (!mistake) return "";
  const was = inWords(mistake);
  const now = inWords({ kind: mistake.kind, method: method ?? null, amountFils });
  if (amountFils === 0) return m.history_entry_removed({ was });
  return movedTo
    ? m.history_entry_moved({ was, reference: movedTo })
    : m.history_entry_corrected({ was, now });
}

function inWords(entry: Entry): string {
  return `${describeEntry({ ...entry, mark: null, returned: false })} ${formatAed(entry.amountFils)}`;
}

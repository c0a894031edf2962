import { formatList } from "@hamper/domain/language/format-list";
import { formatAed } from "@hamper/domain/money/fils";
import { describeEntry, type EntryView } from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Banner } from "../../components/banner.tsx";

/** A dialog covers the ledger, where a colleague, a driver or a try whose answer was lost may have got in first. */
export function RecordedMeanwhile({ ledger, hidden }: { ledger: EntryView[]; hidden: boolean }): ReactNode {
  const [seen] = useState(ledger.length);
  const since = ledger
    .slice(seen)
    .filter(({ mark }) => mark !== "reversal")
    .map((entry) => `${describeEntry(entry)} ${formatAed(entry.amountFils)}`);
  if (hidden || since.length === 0) return null;
  return <Banner tone="warning">{m.payments_meanwhile({ entries: formatList(since) })}</Banner>;
}

import type { ImportAnswer } from "@hamper/domain/importing/answer";
import type { Outcome } from "@hamper/domain/importing/outcome";
import { formatList } from "@hamper/domain/language/format-list";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";

const labels: Record<Outcome, [preview: () => string, done: () => string]> = {
  added: [m.import_will_add, m.import_added],
  changed: [m.import_will_change, m.import_changed],
  present: [m.import_present, m.import_present],
  skipped: [m.import_skipped, m.import_skipped],
  refused: [m.import_will_refuse, m.import_refused],
};

export function labelOf(outcome: Outcome, preview: boolean): string {
  return labels[outcome][preview ? 0 : 1]();
}

/** "Import finished. Added: 30, Not imported: 2". */
export function describeResult({ counts }: ImportAnswer): string {
  const parts = (Object.keys(labels) as Outcome[])
    .filter((outcome) => counts[outcome] > 0)
    .map((outcome) =>
      m.import_count({ label: labelOf(outcome, false), count: formatNumber(counts[outcome]) }),
    );
  return m.import_done({ counts: formatList(parts) });
}

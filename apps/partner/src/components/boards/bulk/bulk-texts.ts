import type { BulkAction, BulkResult } from "@hamper/domain/boards/bulk";
import { m } from "@hamper/messages";

type Counted = (inputs: { count: number }) => string;

export const bulkTexts: Record<
  BulkAction,
  { question: Counted; effect: () => string; confirm: () => string; done: Counted }
> = {
  accept: {
    question: m.bulk_accept_question,
    effect: m.bulk_accept_effect,
    confirm: m.action_accept,
    done: m.bulk_accepted,
  },
  accept_and_assign: {
    question: m.bulk_accept_and_assign_question,
    effect: m.bulk_accept_and_assign_effect,
    confirm: m.bulk_auto_assign,
    done: m.bulk_assigned,
  },
  assign: {
    question: m.bulk_assign_question,
    effect: m.bulk_assign_effect,
    confirm: m.bulk_auto_assign,
    done: m.bulk_assigned,
  },
  dispatch: {
    question: m.bulk_dispatch_question,
    effect: m.bulk_dispatch_effect,
    confirm: m.action_dispatch,
    done: m.bulk_dispatched,
  },
};

/** "12 dispatched, 2 skipped: no technician". */
export function summarise(action: BulkAction, results: BulkResult[]): string {
  const skipped = results.filter(({ outcome }) => outcome !== "done");
  const done = bulkTexts[action].done({ count: results.length - skipped.length });
  if (skipped.length === 0) return done;
  const summary = skipped.every(({ outcome }) => outcome === "no_technician")
    ? m.bulk_summary_no_technician
    : m.bulk_summary;
  return summary({ done, skipped: skipped.length });
}

import { m } from "@hamper/messages";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";

export type Restored = { unanswered: boolean; overtaken: boolean };

type Props = Restored & { onDiscard: () => void };

/** It is shown first but stands last, so that a dialog never opens with the focus on Discard. */
export function DraftNotice({ unanswered, overtaken, onDiscard }: Props): ReactNode {
  return (
    <div
      role="status"
      className={classes(
        "order-first col-span-full flex items-start gap-2 rounded-sm px-3 py-1.5 text-xs",
        unanswered || overtaken ? "bg-warning-soft text-warning" : "bg-sunken text-muted",
      )}
    >
      <History className="mt-1 size-3.5" />
      <p className="min-w-0 flex-1 py-1">
        {unanswered ? m.draft_unanswered() : m.draft_restored()} {overtaken && m.draft_overtaken()}
      </p>
      <button type="button" className="min-h-6 shrink-0 font-medium underline" onClick={onDiscard}>
        {m.draft_discard()}
      </button>
    </div>
  );
}

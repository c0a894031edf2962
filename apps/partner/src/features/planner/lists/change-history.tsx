import { type ChangeRecord, describeChange } from "@hamper/domain/planner/change-summary";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { ChevronDown, History, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../components/button.tsx";
import { toast, toastFailure } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { undoChange } from "../queries.ts";

/** Changes are undone from the latest backward. */
export function ChangeHistory({ changes }: { changes: ChangeRecord[] }): ReactNode {
  const queryClient = useQueryClient();
  const undoing = useWrite({
    send: (id: string, key) => undoChange(queryClient, id, key),
    onSuccess: (said) => void toast.success(said),
    onError: toastFailure,
  });
  if (changes.length === 0) return null;
  const latest = changes.find(({ isUndone }) => !isUndone);

  return (
    <details className="card group">
      <summary className="flex list-none items-center gap-2.5 p-3">
        <History className="text-muted" />
        <span className="flex-1 font-semibold">
          {m.kit_with_count({ label: m.planner_changes(), count: changes.length })}
        </span>
        <ChevronDown className="text-muted group-open:rotate-180" />
      </summary>
      <ol aria-label={m.planner_changes()}>
        {changes.map(({ id, at, by, summary, isUndone }) => (
          <li key={id} className="flex items-center gap-2 border-t px-3 py-2">
            <div className="grid min-w-0 flex-1">
              <span className={isUndone ? "text-muted line-through" : undefined}>
                {describeChange(summary)}
              </span>
              <span className="text-muted text-xs">
                <bdi>{by}</bdi> · {describeInstant(new Date(at), new Date())}
                {isUndone && ` · ${m.kit_undone()}`}
              </span>
            </div>
            {id === latest?.id && (
              <Button size="sm" icon={Undo2} busy={undoing.isPending} onClick={() => undoing.mutate(id)}>
                {m.stops_undo()}
              </Button>
            )}
          </li>
        ))}
      </ol>
    </details>
  );
}

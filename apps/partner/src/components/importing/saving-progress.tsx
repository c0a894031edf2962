import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { ProgressBar } from "../progress-bar.tsx";

export function SavingProgress({ id }: { id: string }): ReactNode {
  const { data: progress } = useQuery({
    queryKey: ["imports", id],
    queryFn: () => api("GET /api/imports/:id", { params: { id } }),
    // It is not found until the file has been read, nor just before the answer arrives.
    refetchInterval: 500,
    gcTime: 0,
  });
  return (
    <div className="grid gap-2 py-6">
      <p className="flex justify-between gap-3 font-medium tabular-nums">
        <span role="status">{m.import_saving()}</span>
        {progress &&
          m.import_progress({ done: formatNumber(progress.done), total: formatNumber(progress.total) })}
      </p>
      <ProgressBar label={m.import_saving()} value={progress?.done ?? null} max={progress?.total} />
      <p className="text-muted">{m.import_may_close()}</p>
    </div>
  );
}

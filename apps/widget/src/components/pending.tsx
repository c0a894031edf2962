import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";

/** Stands in for something that is still loading, or that failed to. */
export function Pending({ error, retry }: { error?: unknown; retry: () => void }): ReactNode {
  if (!error) return <div className="skeleton" role="status" aria-label={m.loading()} />;
  return (
    <div className="stack">
      <Notice tone="danger">{errorText(error, m.booking_load_failed())}</Notice>
      <Button onClick={retry}>{m.retry()}</Button>
    </div>
  );
}

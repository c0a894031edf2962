import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";

/** Stands in for something that is still loading, or says why it failed to. */
export function Placeholder({ failure, retry }: { failure?: string; retry: () => void }): ReactNode {
  if (!failure) return <div className="skeleton" role="status" aria-label={m.loading()} />;
  return (
    <div className="stack">
      <Notice tone="danger">{failure}</Notice>
      <Button onClick={retry}>{m.retry()}</Button>
    </div>
  );
}

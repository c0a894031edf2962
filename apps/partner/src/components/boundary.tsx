import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import { CatchBoundary } from "@tanstack/react-router";
import { TriangleAlert, WifiOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { dropDraft, suspectDraft } from "../account/drafts.ts";
import { Button } from "./button.tsx";
import { isMissingPart, reloadForNewRelease, reloadIfReachable } from "./releases.ts";
import { EmptyState, FailedState, LoadingState } from "./states.tsx";
import { toast } from "./toast.tsx";

export type CrashProps = { error: unknown; reset: () => void };

/** Keeps a crash, or a part that will not load, from taking the rest of the screen with it. */
export function Boundary({ children }: { children: ReactNode }): ReactNode {
  return (
    <CatchBoundary getResetKey={() => 0} errorComponent={CrashedState}>
      {children}
    </CatchBoundary>
  );
}

/** Stands in for whatever could not be shown, with a way on. */
export function CrashedState({ error, reset }: CrashProps): ReactNode {
  if (isMissingPart(error)) return <MissingPart />;
  if (error instanceof ApiError) return <FailedState error={error} onRetry={reset} />;
  return <Crash reset={reset} />;
}

let hasTriedAgain = false;

function Crash({ reset }: Pick<CrashProps, "reset">): ReactNode {
  const suspect = hasTriedAgain && suspectDraft();

  function tryAgain(): void {
    hasTriedAgain = true;
    reset();
  }

  function discard(address: string): void {
    dropDraft(address);
    location.reload();
  }

  return (
    <div role="alert">
      <EmptyState icon={TriangleAlert} title={m.crash_title()} description={m.crash_advice()}>
        <div className="flex flex-wrap justify-center gap-2">
          <Button variant="primary" onClick={tryAgain}>
            {m.retry()}
          </Button>
          <ReloadButton>{m.crash_reload()}</ReloadButton>
          {suspect && <Button onClick={() => discard(suspect)}>{m.draft_discard()}</Button>}
        </div>
      </EmptyState>
    </div>
  );
}

function MissingPart(): ReactNode {
  const [reloading, setReloading] = useState(true);
  useEffect(() => void reloadForNewRelease().then(setReloading), []);
  if (reloading) return <LoadingState />;
  // A browser remembers that a script failed, so only a fresh page asks for it again.
  return (
    <div role="alert">
      <EmptyState icon={WifiOff} title={m.crash_missing_part()} description={m.crash_missing_part_advice()}>
        <ReloadButton>{m.retry()}</ReloadButton>
      </EmptyState>
    </div>
  );
}

function ReloadButton({ children }: { children: string }): ReactNode {
  const reload = useMutation({
    mutationFn: reloadIfReachable,
    onSuccess: (reached) => reached || toast.error(m.kit_unreachable()),
  });
  return (
    <Button busy={reload.isPending} onClick={() => reload.mutate()}>
      {children}
    </Button>
  );
}

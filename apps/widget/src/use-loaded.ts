import { useEffect, useState } from "react";
import { isMissingPart } from "./missing-parts.ts";
import { reloadPage } from "./tab-storage.ts";

export type Loaded<Data> = { data?: Data; error?: unknown; retry: () => void };

/** Loads after the first paint, and again whenever `load` changes. Late answers are dropped. */
export function useLoaded<Data>(load: () => Promise<Data>): Loaded<Data> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ load: unknown; attempt: number; data?: Data; error?: unknown }>();

  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setOutcome({ load, attempt, data }),
      (error) => wanted && setOutcome({ load, attempt, error }),
    );
    return () => {
      wanted = false;
    };
  }, [load, attempt]);

  const current = outcome?.load === load && outcome.attempt === attempt ? outcome : undefined;
  const retry = (): void => (isMissingPart(current?.error) ? reloadPage() : setAttempt(attempt + 1));
  return { data: current?.data, error: current?.error, retry };
}

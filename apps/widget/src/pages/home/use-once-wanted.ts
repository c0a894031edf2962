import { useCallback, useState } from "react";
import { type Loaded, useLoaded } from "../../use-loaded.ts";

/** Loads the first time that it is wanted, and keeps what came. */
export function useOnceWanted<Data>(load: () => Promise<Data>, isWanted: boolean): Loaded<Data | undefined> {
  const [wasWanted, setWasWanted] = useState(false);
  if (isWanted && !wasWanted) setWasWanted(true);
  return useLoaded(useCallback(async () => (wasWanted ? load() : undefined), [load, wasWanted]));
}

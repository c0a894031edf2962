import { useState } from "react";

export type Selection = {
  /** The ticked rows that are still listed. */
  ids: string[];
  set: (ids: string[], ticked: boolean) => void;
  clear: () => void;
};

/** Ticks are kept by id, so they outlast a refresh. A row that has left the list no longer counts. */
export function useSelection(rows: { id: string }[] = []): Selection {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  return {
    ids: rows.map(({ id }) => id).filter((id) => ticks[id]),
    set: (ids, ticked) =>
      setTicks((old) => ({ ...old, ...Object.fromEntries(ids.map((id) => [id, ticked])) })),
    clear: () => setTicks({}),
  };
}

import { boardStatuses } from "@hamper/domain/boards/boards";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Counters } from "../counters.tsx";
import { boardStatusLooks } from "./board-statuses.ts";
import type { OpenBoard } from "./use-board.ts";

export function BoardCounters({ board: { name, query, search, change } }: { board: OpenBoard }): ReactNode {
  const counters = boardStatuses[name].map((id) => {
    const { label, tone } = boardStatusLooks[id];
    return { id, label: label(), tone, count: query.data?.counts[id] };
  });
  return (
    <Counters
      label={m.jobs_counters()}
      counters={counters}
      selected={search.show}
      onSelect={(show) => change({ show })}
    />
  );
}

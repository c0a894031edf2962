import { boardStatuses } from "@hamper/domain/boards/boards";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Tabs } from "../tabs.tsx";
import { boardStatusLooks } from "./board-statuses.ts";
import type { OpenBoard } from "./use-board.ts";

export function BoardTabs({ board, children }: { board: OpenBoard; children: ReactNode }): ReactNode {
  const statuses = boardStatuses[board.name];
  const tabs = statuses.map((value) => {
    const { label, tab = label } = boardStatusLooks[value];
    return { value, label: tab(), count: board.query.data?.counts[value] };
  });
  return (
    <Tabs
      label={m.jobs_counters()}
      tabs={tabs}
      value={board.search.show ?? statuses[0]}
      onChange={(show) => board.change({ show })}
    >
      {children}
    </Tabs>
  );
}

import type { BoardFilter, BoardPage } from "@hamper/domain/boards/board-page";
import type { Board } from "@hamper/domain/boards/boards";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { fetchData } from "../../api.ts";
import { ordersRefreshMs } from "../orders/queries.ts";
import { cursorOf } from "../table/pager.tsx";
import { type Selection, useSelection } from "../table/use-selection.ts";
import type { BoardSearch } from "./board-search.ts";

/** A job screen's state, which its counters, its table and its bulk buttons share. */
export type OpenBoard = {
  name: Board;
  search: BoardSearch;
  filter: BoardFilter;
  query: UseQueryResult<BoardPage>;
  selection: Selection;
  change: (changes: BoardSearch) => void;
};

export function useBoard(name: Board, search: BoardSearch, hour?: number): OpenBoard {
  const navigate = useNavigate();
  const { show: status, q, technician, date, page } = search;
  const filter = { status, q: q?.trim(), technician, date, hour };
  const request = { ...filter, cursor: cursorOf(page) };
  const query = useQuery({
    queryKey: ["orders", "board", name, request],
    queryFn: () => fetchData<BoardPage>(`/api/boards/${name}`, { query: request }),
    refetchInterval: ordersRefreshMs,
    placeholderData: keepPreviousData,
  });
  const selection = useSelection(query.data?.rows);

  /** Any change but a turn of the page goes back to the first page. */
  function change(changes: BoardSearch): void {
    const turning = "page" in changes;
    selection.clear();
    navigate({
      to: ".",
      search: (old) => ({ ...old, page: undefined, ...changes }),
      replace: !turning,
      resetScroll: turning,
    });
  }

  return { name, search, filter, query, selection, change };
}

import {
  type BoardFilter,
  type BoardPage,
  type BoardRow,
  boardSortKeys,
} from "@hamper/domain/boards/board-page";
import type { Board } from "@hamper/domain/boards/boards";
import { mayBeOnBoard } from "@hamper/domain/boards/may-be-on-board";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { cursorOf } from "../../search-param.ts";
import { someOrders } from "../live-scope.ts";
import { liveList } from "../orders/queries.ts";
import { type Selection, useSelection } from "../table/use-selection.ts";
import { useSort } from "../table/use-sort.ts";
import { useSearchChange } from "../use-search-change.ts";
import type { BoardSearch } from "./board-search.ts";

/** A job screen's state, which its counters, its table and its bulk buttons share. */
export type OpenBoard = {
  name: Board;
  search: BoardSearch;
  filter: BoardFilter;
  query: UseQueryResult<BoardPage>;
  selection: Selection<BoardRow>;
  change: (changes: BoardSearch) => void;
};

export function useBoard(name: Board, search: BoardSearch, hour?: number): OpenBoard {
  const change = useSearchChange<BoardSearch>().filter;
  const { show: status, q, technician, date, page } = search;
  const filter = { status, q: q?.trim(), technician, date, hour };
  const request = { ...filter, sort: useSort(boardSortKeys), cursor: cursorOf(page) };
  const query = useQuery({
    queryKey: ["orders", "board", name, request],
    meta: someOrders<BoardPage>(
      ({ orderId, before, after }, { rows, today }) =>
        rows.some(({ order }) => order.id === orderId) ||
        [before, after].some((listing) => listing && mayBeOnBoard(name, filter, listing, today)),
    ),
    queryFn: () => api("GET /api/boards/:board", { params: { board: name }, query: request }),
    ...liveList,
  });
  const selection = useSelection(query.data?.rows ?? [], {
    filter,
    isWhole: !page && !query.isPlaceholderData && !query.data?.nextCursor,
  });

  return { name, search, filter, query, selection, change };
}

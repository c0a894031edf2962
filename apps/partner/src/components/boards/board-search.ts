import { type Board, type BoardStatus, boardStatuses } from "@hamper/domain/boards/boards";
import { Id, maxNameLength } from "@hamper/domain/input/fields";
import { isRealDate } from "@hamper/domain/scheduling/dubai-time";
import * as v from "valibot";
import { searchParam } from "../../search-param.ts";
import { PageTrail } from "../table/pager.tsx";

export const DayParam = searchParam(v.pipe(v.string(), v.check(isRealDate)));

/** What a job screen keeps in its address. */
export type BoardSearch = {
  show?: BoardStatus;
  q?: string;
  technician?: string;
  date?: string;
  page?: string;
};

export function boardSearchSchema(board: Board): v.GenericSchema<BoardSearch> {
  return v.object({
    show: searchParam<BoardStatus>(v.picklist(boardStatuses[board])),
    q: searchParam(v.pipe(v.string(), v.maxLength(maxNameLength))),
    technician: searchParam(Id),
    date: DayParam,
    page: searchParam(PageTrail),
  });
}

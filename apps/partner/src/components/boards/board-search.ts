import { type Board, type BoardStatus, boardStatuses } from "@hamper/domain/boards/boards";
import { Id } from "@hamper/domain/input/fields";
import * as v from "valibot";
import { DayParam, PageParam, searchParam, WordsParam } from "../../search-param.ts";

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
    q: WordsParam,
    technician: searchParam(Id),
    date: DayParam,
    page: PageParam,
  });
}

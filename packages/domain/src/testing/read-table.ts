import { layOut } from "../importing/lay-out.ts";
import { questionAbout } from "../importing/question.ts";
import { readCsv } from "../importing/read-csv.ts";
import { tableOf } from "../importing/table.ts";

const today = "2027-01-11";

/** A CSV file as the server reads it for a kind. `query` is the request's. */
export function readTable(csv, kind, query = {}) {
  const choices = { ...query, columns: query.columns?.split(",") };
  const laidOut = layOut([readCsv(csv, kind)], kind, choices, today);
  const dateOrder = query.dates ?? laidOut.layout.dates.order;
  return {
    ...tableOf(laidOut, kind.columns, { today, dateOrder }),
    layout: laidOut.layout,
    question: questionAbout(laidOut, kind, query),
  };
}

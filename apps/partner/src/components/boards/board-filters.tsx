import { describeDay } from "@hamper/domain/time/describe-time";
import { addDays, dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { SelectField } from "../form/fields.tsx";
import { SearchBox } from "../search-box.tsx";
import { TickCount } from "../table/ticks.tsx";
import { techniciansQuery } from "../technicians-query.ts";
import type { OpenBoard } from "./use-board.ts";

type Props = { board: OpenBoard; byTechnician?: boolean; byDay?: boolean };

const fieldWidth = "flex-1 md:w-44 md:flex-none";

export function BoardFilters({ board, byTechnician, byDay }: Props): ReactNode {
  const { search, selection, change } = board;
  return (
    <div className="flex flex-wrap items-center gap-2 md:*:first:min-w-40 md:*:first:flex-1">
      <SearchBox placeholder={m.jobs_search()} value={search.q} onSearch={(q) => change({ q })} />
      {byTechnician && <TechnicianFilter board={board} />}
      {byDay && <DayFilter board={board} />}
      <div className="ms-auto empty:hidden max-md:hidden">
        <TickCount count={selection.ticked.length} onClear={selection.clear} />
      </div>
    </div>
  );
}

function TechnicianFilter({ board: { search, change } }: { board: OpenBoard }): ReactNode {
  const { data: technicians = [] } = useQuery(techniciansQuery);
  const listed = technicians.filter(({ id, active }) => active || id === search.technician);
  return (
    <SelectField
      hideLabel
      label={m.role_technician()}
      className={fieldWidth}
      value={search.technician ?? ""}
      onChange={(value) => change({ technician: value || undefined })}
      options={[
        { value: "", label: m.all_technicians() },
        ...listed.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
  );
}

function DayFilter({ board: { search, change } }: { board: OpenBoard }): ReactNode {
  const now = new Date();
  const near = Array.from({ length: 15 }, (_, index) => addDays(dubaiDate(now), index - 1));
  const days = [...new Set(near.concat(search.date ?? []))].sort();
  return (
    <SelectField
      hideLabel
      label={m.board_day()}
      className={fieldWidth}
      value={search.date ?? ""}
      onChange={(value) => change({ date: value || undefined })}
      options={[
        { value: "", label: m.board_any_day() },
        ...days.map((date) => ({ value: date, label: describeDay(date, now) })),
      ]}
    />
  );
}

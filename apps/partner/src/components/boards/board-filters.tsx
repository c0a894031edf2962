import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "../button.tsx";
import { SelectField, TextField } from "../fields.tsx";
import { SearchBox } from "../search-box.tsx";
import { techniciansQuery } from "../technicians-query.ts";
import type { OpenBoard } from "./use-board.ts";

type Props = { board: OpenBoard; byTechnician?: boolean; byDay?: boolean };

const fieldWidth = "flex-1 md:w-44 md:flex-none";

export function BoardFilters({ board, byTechnician, byDay }: Props): ReactNode {
  const { search, selection, change } = board;
  // A year is typed a digit at a time, and 0020 must not become the filter on the way.
  const [typed, setTyped] = useState<string>();
  return (
    <div className="flex flex-wrap items-center gap-2">
      <SearchBox placeholder={m.jobs_search()} value={search.q} onSearch={(q) => change({ q })} />
      {byTechnician && <TechnicianFilter board={board} />}
      {byDay && (
        <TextField
          hideLabel
          title={m.board_day()}
          type="date"
          label={m.board_day()}
          className={fieldWidth}
          value={typed ?? search.date ?? ""}
          min="2000-01-01"
          max="2999-12-31"
          onChange={({ target }) => {
            setTyped(target.validity.valid ? undefined : target.value);
            if (target.validity.valid) change({ date: target.value || undefined });
          }}
        />
      )}
      {selection.ids.length > 0 && (
        <p className="ms-auto flex items-center gap-1 text-muted tabular-nums">
          {m.board_ticked({ count: selection.ids.length })}
          <Button variant="ghost" size="sm" onClick={selection.clear}>
            {m.board_untick()}
          </Button>
        </p>
      )}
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
      onChange={({ target }) => change({ technician: target.value || undefined })}
      options={[
        { value: "", label: m.board_all_technicians() },
        ...listed.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
  );
}

import { counters } from "@hamper/domain/orders/stages";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Checkbox } from "../../components/checkbox.tsx";
import { DateRange } from "../../components/date-range.tsx";
import { DayField } from "../../components/form/day-field.tsx";
import { SelectField } from "../../components/form/fields.tsx";
import type { JobSearch } from "./job-search.ts";

export const noFilter: JobSearch = {
  q: undefined,
  status: undefined,
  from: undefined,
  to: undefined,
  pickup: undefined,
  delivery: undefined,
  unpaid: undefined,
};

export function isFiltered({ q, status, from, to, pickup, delivery, unpaid }: JobSearch): boolean {
  return Boolean(q ?? status ?? from ?? to ?? pickup ?? delivery ?? unpaid);
}

type Props = { search: JobSearch; onChange: (changes: JobSearch) => void };

export function JobFilter({ search, onChange }: Props): ReactNode {
  return (
    <section
      aria-label={m.jobs_filter()}
      className="flex flex-wrap items-start gap-3 rounded-md border bg-canvas p-3 md:px-4"
    >
      <SelectField
        label={m.jobs_status()}
        className="w-full md:w-44"
        value={search.status ?? ""}
        onChange={(value) => onChange({ status: value || undefined })}
        options={[
          { value: "", label: m.jobs_any_status() },
          ...counters.map((value) => ({ value, label: statusLabels[value]() })),
        ]}
      />
      <div className="grid w-full grid-cols-2 gap-3 md:w-83">
        <DayField
          label={m.jobs_pickup_day()}
          value={search.pickup}
          onChange={(pickup) => onChange({ pickup })}
        />
        <DayField
          label={m.jobs_delivery_day()}
          value={search.delivery}
          onChange={(delivery) => onChange({ delivery })}
        />
      </div>
      <DateRange from={search.from} to={search.to} onSearch={onChange} />
      <div className="md:ms-2 md:mt-7.5">
        <Checkbox
          label={m.jobs_unpaid()}
          checked={Boolean(search.unpaid)}
          onChange={({ target }) => onChange({ unpaid: target.checked ? "true" : undefined })}
        />
      </div>
      <div className="flex min-h-7 w-full items-center justify-between gap-3">
        <p className="text-muted text-xs">{m.jobs_range_hint()}</p>
        {isFiltered(search) && (
          <Button size="sm" onClick={() => onChange(noFilter)}>
            {m.jobs_clear_filters()}
          </Button>
        )}
      </div>
    </section>
  );
}

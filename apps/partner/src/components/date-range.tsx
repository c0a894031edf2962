import { isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { TextField } from "./form/fields.tsx";
import { Form, SubmitButton } from "./form/form.tsx";

export type Range = { from?: string; to?: string };

const DateOrBlank = v.pipe(
  v.string(),
  v.check(
    (date) => date === "" || isRealDate(date),
    () => m.date_invalid(),
  ),
);

const TypedRange = v.pipe(
  v.object({ from: DateOrBlank, to: DateOrBlank }),
  v.forward(
    v.check(
      ({ from, to }) => !to || from <= to,
      () => m.date_range_backward(),
    ),
    ["to"],
  ),
);

/** From and To, both included. Either may be left open. */
export function DateRange({ from, to, onSearch }: Range & { onSearch: (range: Range) => void }): ReactNode {
  return (
    <Form
      key={`${from}/${to}`}
      schema={TypedRange}
      onSubmit={async (typed) => onSearch({ from: typed.from || undefined, to: typed.to || undefined })}
      className="grid w-full grid-cols-2 items-start gap-3 md:flex md:w-auto"
    >
      <TextField type="date" name="from" label={m.kit_from()} defaultValue={from} className="md:w-40" />
      <TextField type="date" name="to" label={m.kit_to()} defaultValue={to} className="md:w-40" />
      <SubmitButton variant="secondary" className="col-span-2 md:mt-6.5">
        {m.kit_search()}
      </SubmitButton>
    </Form>
  );
}

import { isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { TextField } from "./form/fields.tsx";
import { Form, SubmitButton } from "./form/form.tsx";
import { useForm } from "./form/use-form.ts";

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

type Props = Range & { onSearch: (range: Range) => void };

/** From and To, both included. Either may be left open. A new range replaces whatever was typed. */
export function DateRange(props: Props): ReactNode {
  return <RangeForm key={`${props.from}/${props.to}`} {...props} />;
}

function RangeForm({ from = "", to = "", onSearch }: Props): ReactNode {
  const form = useForm({
    initial: { from, to },
    schema: TypedRange,
    onSubmit: async (typed) => onSearch({ from: typed.from || undefined, to: typed.to || undefined }),
  });
  return (
    <Form form={form} className="grid w-full grid-cols-2 items-start gap-3 md:flex md:w-auto">
      <TextField type="date" {...form.field("from")} label={m.kit_from()} className="md:w-40" />
      <TextField type="date" {...form.field("to")} label={m.kit_to()} className="md:w-40" />
      <SubmitButton variant="secondary" className="col-span-2 md:mt-6.5">
        {m.kit_search()}
      </SubmitButton>
    </Form>
  );
}

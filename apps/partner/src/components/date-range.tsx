import { problemsOf } from "@hamper/domain/input/parse-input";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { type ReactNode, type SubmitEvent, useState } from "react";
import * as v from "valibot";
import { Button } from "./button.tsx";
import { DateField } from "./form/date-field.tsx";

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
  return <RangeFilter key={`${props.from}/${props.to}`} {...props} />;
}

/** A filter, with nothing to save. It does without `useForm`, whose library would add 15 kB to the first screen. */
function RangeFilter({ from = "", to = "", onSearch }: Props): ReactNode {
  const [typed, setTyped] = useState({ from, to });
  const [tried, setTried] = useState(false);
  const problems = problemsOf(TypedRange, typed);

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    setTried(true);
    const [wrong] = Object.keys(problems);
    if (wrong) event.currentTarget[wrong].focus();
    else onSearch({ from: typed.from || undefined, to: typed.to || undefined });
  }

  const dateField = (name: keyof Range, label: string): ReactNode => (
    <DateField
      hint=""
      name={name}
      label={label}
      className="md:w-40"
      value={typed[name]}
      error={tried ? problems[name] : undefined}
      onChange={(date) => {
        setTyped({ ...typed, [name]: date });
        setTried(false);
      }}
    />
  );
  return (
    <form
      noValidate
      onSubmit={search}
      className="grid w-full grid-cols-2 items-start gap-3 md:flex md:w-auto"
    >
      {dateField("from", m.kit_from())}
      {dateField("to", m.kit_to())}
      <Button type="submit" className="col-span-2 md:mt-6.5">
        {m.kit_search()}
      </Button>
    </form>
  );
}

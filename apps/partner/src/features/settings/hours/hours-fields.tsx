import { Hours, maxBreaks } from "@hamper/domain/scheduling/hours";
import { nightMinutes } from "@hamper/domain/scheduling/open-spans";
import { m } from "@hamper/messages";
import { Moon, Plus } from "lucide-react";
import { type ReactNode, useId } from "react";
import * as v from "valibot";
import { Button } from "../../../components/button.tsx";
import type { Bound } from "../../../components/form/binding.ts";
import { TimeField } from "../../../components/form/time-field.tsx";
import { SpanFields } from "./span-fields.tsx";

type Props = Bound<Hours> & {
  /** Says on which morning hours that run past midnight end. */
  night: (closes: string) => string;
  /** Further buttons. */
  children?: ReactNode;
};

/** One day's hours and breaks. A problem with any of them belongs to the closing time, and shows beneath them all. */
export function HoursFields({ value: hours, onChange, name, error, night, children }: Props): ReactNode {
  const { breaks = [] } = hours;
  const errorId = useId();
  const setBreaks = (changed: typeof breaks): void => onChange({ ...hours, breaks: changed });
  return (
    <div className="grid min-w-0 gap-1.5">
      <div className="flex items-start gap-1.5">
        <TimeField
          hideLabel
          label={m.settings_hours_opens()}
          value={hours.opens}
          onChange={(opens) => onChange({ ...hours, opens })}
        />
        <span className="leading-10 md:leading-8">–</span>
        <TimeField
          hideLabel
          label={m.settings_hours_closes()}
          name={name}
          value={hours.closes}
          onChange={(closes) => onChange({ ...hours, closes })}
          {...(error && { "aria-invalid": true, "aria-describedby": errorId })}
        />
        <Button
          variant="ghost"
          icon={Plus}
          aria-label={m.hours_break_add()}
          disabled={breaks.length >= maxBreaks}
          onClick={() => setBreaks([...breaks, { from: "", to: "" }])}
        >
          {m.hours_break()}
        </Button>
        {children}
      </div>
      {breaks.map((pause, index) => (
        <SpanFields
          key={index}
          label={m.hours_break_numbered({ number: index + 1 })}
          caption={m.hours_break()}
          value={pause}
          onChange={(changed) => setBreaks(breaks.with(index, changed))}
          onRemove={() => setBreaks(breaks.toSpliced(index, 1))}
        />
      ))}
      {v.is(Hours, hours) && nightMinutes(hours) > 0 && (
        <p className="flex items-center gap-1.5 text-muted text-xs">
          <Moon className="shrink-0" /> {night(hours.closes)}
        </p>
      )}
      {error && (
        <p id={errorId} className="text-danger text-xs">
          {error}
        </p>
      )}
    </div>
  );
}

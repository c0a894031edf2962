import { dayFirst, readTypedDate } from "@hamper/domain/input/typed-date";
import { describeDate } from "@hamper/domain/time/describe-time";
import { dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { CalendarDays } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { IconButton } from "../button.tsx";
import { classes } from "../classes.ts";
import type { TextFieldProps } from "./fields.tsx";
import { TypedField } from "./typed-field.tsx";

/** Day first, whatever the browser's language. The browser lends only its calendar. */
export function DateField({ className, ...field }: TextFieldProps): ReactNode {
  const calendar = useRef<HTMLInputElement>(null);
  const date = isRealDate(field.value) ? field.value : "";
  return (
    <div className={classes("relative min-w-0 tabular-nums", className)}>
      <TypedField
        read={(text) => readTypedDate(text, dubaiDate(new Date()))}
        write={dayFirst}
        example={m.hours_date_example()}
        placeholder={m.hours_date_pattern()}
        hint={date && `${describeDate(date)} ${date.slice(0, 4)}`}
        inputMode="numeric"
        className="rtl:[&>input]:text-right"
        {...field}
      />
      <div className={classes("absolute end-0", field.hideLabel ? "top-0" : "top-[calc(1lh+0.375rem)]")}>
        <IconButton
          icon={CalendarDays}
          label={m.hours_calendar()}
          onClick={() => calendar.current?.showPicker()}
        />
        <input
          ref={calendar}
          type="date"
          className="invisible absolute inset-0 size-full"
          value={date}
          onChange={({ target }) => field.onChange(target.value)}
        />
      </div>
    </div>
  );
}

import { addDays, dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../components/button.tsx";
import { DateField } from "../../../components/form/date-field.tsx";
import { Section } from "../../../components/section.tsx";
import type { SettingsFields } from "../../../components/settings/partner-settings-form.tsx";

export function ClosedDates({ values: { closedDates }, field, set }: SettingsFields): ReactNode {
  /** Holidays come in runs, so the new date follows the last. Past dates make room for it. */
  function addDate(): void {
    const today = dubaiDate(new Date());
    const ahead = closedDates.filter((date) => isRealDate(date) && date >= today);
    set("closedDates", [...ahead, addDays(ahead.at(-1) ?? today, 1)]);
  }

  const add = (
    <Button size="sm" icon={Plus} onClick={addDate}>
      {m.settings_closed_date_add()}
    </Button>
  );
  return (
    <Section title={m.settings_closed_dates()} actions={add}>
      <p className="text-muted">{m.settings_closed_dates_hint()}</p>
      <div className="grid gap-x-4 gap-y-2 empty:hidden sm:grid-cols-3">
        {closedDates.map((_, index) => {
          const name = m.settings_closed_date({ number: index + 1 });
          return (
            <div key={index} className="flex gap-1">
              <DateField hideLabel {...field(`closedDates.${index}`)} label={name} className="flex-1" />
              <IconButton
                icon={X}
                label={m.remove_named({ name })}
                onClick={() => set("closedDates", closedDates.toSpliced(index, 1))}
              />
            </div>
          );
        })}
      </div>
    </Section>
  );
}

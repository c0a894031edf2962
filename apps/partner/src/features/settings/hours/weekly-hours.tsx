import { usualHours } from "@hamper/domain/scheduling/hours";
import { weekdayName } from "@hamper/domain/time/weekday-name";
import { m } from "@hamper/messages";
import { CopyCheck } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../components/button.tsx";
import { Checkbox } from "../../../components/checkbox.tsx";
import { Section } from "../../../components/section.tsx";
import type { SettingsFields } from "../../../components/settings/partner-settings-form.tsx";
import { HoursFields } from "./hours-fields.tsx";

export function WeeklyHours({ values: { openingHours }, field, set }: SettingsFields): ReactNode {
  return (
    <Section title={m.settings_hours_weekly()}>
      <p className="text-muted">{m.hours_weekly_hint()}</p>
      <div className="grid gap-3">
        {openingHours.map((hours, day) => (
          <fieldset key={day} aria-label={weekdayName(day)} className="flex min-w-0 flex-wrap items-start">
            <div className="flex h-10 w-32 items-center md:h-8">
              <Checkbox
                label={weekdayName(day)}
                checked={hours !== null}
                onChange={({ target }) =>
                  set(
                    `openingHours.${day}`,
                    target.checked ? (openingHours.find(Boolean) ?? usualHours) : null,
                  )
                }
              />
            </div>
            {hours ? (
              <div className="min-w-0 flex-1 basis-72">
                <HoursFields
                  {...field(`openingHours.${day}`)}
                  value={hours}
                  night={(time) => m.hours_night_weekly({ time, day: weekdayName((day + 1) % 7) })}
                >
                  <IconButton
                    icon={CopyCheck}
                    label={m.settings_hours_copy()}
                    onClick={() =>
                      set(
                        "openingHours",
                        openingHours.map((open) => open && hours),
                      )
                    }
                  />
                </HoursFields>
              </div>
            ) : (
              <p className="self-center ps-2.5 text-muted">{m.unavailable_closed()}</p>
            )}
          </fieldset>
        ))}
      </div>
    </Section>
  );
}

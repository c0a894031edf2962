import { usualHours } from "@hamper/domain/scheduling/hours";
import { m } from "@hamper/messages";
import { CopyCheck } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../components/button.tsx";
import { Checkbox } from "../../../components/checkbox.tsx";
import { Section } from "../../../components/section.tsx";
import type { SettingsFields } from "../../../components/settings/partner-settings-form.tsx";
import { weekdayName } from "../../../components/settings/weekday-name.ts";
import { HoursFields } from "./hours-fields.tsx";

export function WeeklyHours({ values: { openingHours }, field, set }: SettingsFields): ReactNode {
  return (
    <Section title={m.settings_hours_weekly()}>
      <div className="grid gap-2">
        {openingHours.map((hours, day) => (
          <fieldset
            key={day}
            aria-label={weekdayName(day)}
            className="grid max-w-md grid-cols-[6.5rem_1fr_1fr_auto] items-start gap-1.5 sm:grid-cols-[8rem_1fr_1fr_auto]"
          >
            <div className="flex h-10 items-center md:h-8">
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
              <>
                <HoursFields hideLabels {...field(`openingHours.${day}`)} value={hours} />
                <IconButton
                  icon={CopyCheck}
                  label={m.settings_hours_copy()}
                  className="max-sm:hidden"
                  onClick={() =>
                    set(
                      "openingHours",
                      openingHours.map((open) => open && hours),
                    )
                  }
                />
              </>
            ) : (
              <p className="self-center ps-2.5 text-muted">{m.unavailable_closed()}</p>
            )}
          </fieldset>
        ))}
      </div>
    </Section>
  );
}

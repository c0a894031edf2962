import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Page } from "../../../components/page.tsx";
import { PartnerSettingsForm } from "../../../components/settings/partner-settings-form.tsx";
import { Clashes } from "../clashes.tsx";
import { ClosedDates } from "./closed-dates.tsx";
import { OwnWindows } from "./own-windows.tsx";
import { SlotPreview } from "./slot-preview.tsx";
import { SpecialHours } from "./special-hours.tsx";
import { WeeklyHours } from "./weekly-hours.tsx";

export function HoursPage(): ReactNode {
  return (
    <Page narrow title={m.opening_hours()} description={m.settings_hours_about()}>
      <PartnerSettingsForm>
        {(fields) => (
          <>
            <WeeklyHours {...fields} />
            <SpecialHours {...fields} />
            <ClosedDates {...fields} />
            <OwnWindows {...fields} />
            <SlotPreview timetable={fields.values} />
            <Clashes cause="hours" />
          </>
        )}
      </PartnerSettingsForm>
    </Page>
  );
}

import { type Flow, flows } from "@hamper/domain/catalogue/flow";
import { problemsOf } from "@hamper/domain/input/parse-input";
import { longNight } from "@hamper/domain/scheduling/check-calendar";
import type { Timetable } from "@hamper/domain/scheduling/day-slots";
import { type LegKind, legKinds, legLabels } from "@hamper/domain/scheduling/leg-kind";
import { OpeningHours } from "@hamper/domain/scheduling/opening-hours";
import { OwnWindows } from "@hamper/domain/scheduling/own-windows";
import { addDays, dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { DateField } from "../../../components/form/date-field.tsx";
import { SelectField } from "../../../components/form/fields.tsx";
import { Section } from "../../../components/section.tsx";
import { flowLabels } from "../services/flow-labels.ts";
import { PreviewDay } from "./preview-day.tsx";

/** A week of slots from the form as it stands, saved or not. */
export function SlotPreview({ timetable }: { timetable: Timetable }): ReactNode {
  const today = dubaiDate(new Date());
  const [flow, setFlow] = useState<Flow>("seven-step");
  const [kind, setKind] = useState<LegKind>("pickup");
  const [chosen, setChosen] = useState(today);
  const from = isRealDate(chosen) && chosen > today ? chosen : today;
  const problem = problemWith(timetable);
  const ranges = timetable.specialHours
    .map((range, index) => ({
      ...range,
      name: range.name || m.settings_special_period({ number: index + 1 }),
    }))
    .filter((range) => isRealDate(range.from) && range.from > today);

  return (
    <Section title={m.hours_preview()}>
      <p className="text-muted">{m.hours_preview_hint()}</p>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        <SelectField
          label={m.hours_preview_flow()}
          value={flow}
          onChange={setFlow}
          options={flows.map((value) => ({ value, label: flowLabels[value]() }))}
        />
        <SelectField
          label={m.hours_preview_leg()}
          value={kind}
          onChange={setKind}
          options={legKinds.map((value) => ({ value, label: legLabels[value]() }))}
        />
        <DateField
          label={m.hours_preview_week()}
          hint=""
          className="max-sm:col-span-full"
          value={chosen}
          onChange={setChosen}
          // Enter would save the form around it.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </div>
      {ranges.length > 0 && (
        <div className="flex flex-wrap gap-2">
          {[{ name: m.hours_preview_this_week(), from: today }, ...ranges].map((week, index) => (
            <Button
              key={index}
              size="sm"
              aria-pressed={week.from === from}
              className="max-w-full aria-pressed:border-brand-text aria-pressed:bg-brand-soft"
              onClick={() => setChosen(week.from)}
            >
              <bdi className="truncate">{week.name}</bdi>
            </Button>
          ))}
        </div>
      )}
      {problem ? (
        <Banner tone="neutral">{m.hours_preview_waits({ problem })}</Banner>
      ) : (
        <ul className="divide-y rounded-sm border">
          {Array.from({ length: 7 }, (_, days) => addDays(from, days)).map((day) => (
            <PreviewDay key={day} flow={flow} kind={kind} timetable={timetable} day={day} />
          ))}
        </ul>
      )}
    </Section>
  );
}

function problemWith(timetable: Timetable): string | undefined {
  const problems = {
    ...problemsOf(OpeningHours, timetable),
    ...problemsOf(OwnWindows, timetable.ownWindows),
  };
  return Object.values(problems)[0] ?? longNight(timetable)?.message;
}

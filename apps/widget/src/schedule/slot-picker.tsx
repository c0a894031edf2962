import { formatList } from "@hamper/domain/language/format-list";
import type { DayChoice } from "@hamper/domain/scheduling/availability";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { describeDate, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { type ChosenSlot, noSlot } from "../chosen-slot.ts";
import { ChoiceGroup } from "../components/choice-group.tsx";

type Props<Day> = {
  days: Day[];
  value: ChosenSlot;
  onChange: (slot: ChosenSlot) => void;
  /** Tells the two lists of one leg from another's on the same screen. */
  legends?: { day: string; time: string };
  dayHint?: string;
  dayLabel: (day: Day) => ReactNode;
  timeLabel?: (time: string) => ReactNode;
};

/** A list of days, then the chosen day's times. Choosing a new day clears the time. */
export function SlotPicker<Day extends DayChoice>(props: Props<Day>): ReactNode {
  const { days, value, onChange, legends, dayHint, dayLabel, timeLabel = describeWindow } = props;
  const times = useRef<HTMLDivElement>(null);
  const chosenDay = workingDay(value);
  const slots = days.find(({ date }) => date === chosenDay)?.slots ?? [];

  function chooseDay(date: string): void {
    flushSync(() => onChange({ ...noSlot, date }));
    times.current?.scrollIntoView({ block: "nearest" });
  }

  function chooseTime(time: string): void {
    const { date = chosenDay, evening } = slots.find((slot) => slot.time === time) ?? {};
    onChange({ date, time, evening });
  }

  return (
    <>
      <ChoiceGroup
        legend={legends?.day ?? m.day()}
        hint={dayHint}
        layout="days"
        value={chosenDay}
        onChange={chooseDay}
        choices={days.map((day) => ({ value: day.date, label: dayLabel(day), disabled: !day.available }))}
      >
        {reasonsOf(days).map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
      </ChoiceGroup>
      <div ref={times}>
        <ChoiceGroup
          legend={legends?.time ?? m.booking_time()}
          hint={m.booking_uae_time()}
          layout="slots"
          value={value.time}
          onChange={chooseTime}
          choices={slots.map(({ time, date, available, reason }) => ({
            value: time,
            disabled: !available,
            label: (
              <>
                {timeLabel(time)} {date && <small>{m.hours_early_on({ date: describeDate(date) })}</small>}{" "}
                {reason && <small>{reason}</small>}
              </>
            ),
          }))}
        >
          {slots.length === 0 && m.booking_choose_day_first()}
        </ChoiceGroup>
      </div>
    </>
  );
}

/** One line for each reason, naming the days that it rules out. */
function reasonsOf(days: DayChoice[]): string[] {
  return [...new Set(days.flatMap(({ reason }) => reason ?? []))].map((reason) => {
    const first = days.findIndex((day) => day.reason === reason);
    const dates = days.filter((day) => day.reason === reason).map(({ date }) => describeDate(date));
    const isRun =
      dates.length > 2 && days.slice(first, first + dates.length).every((day) => day.reason === reason);
    return m.booking_unavailable_days({
      days: isRun ? `${dates[0]} – ${dates.at(-1)}` : formatList(dates),
      reason,
    });
  });
}

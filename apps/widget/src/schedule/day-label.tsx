import { describeDate, describeDay } from "@hamper/domain/time/describe-time";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { ReactNode } from "react";

/** "Today" over "Tue 12 Jan", or "Thu" over "14 Jan". Yesterday is offered only for what is left of its night. */
export function DayLabel({ date, now }: { date: string; now: Date }): ReactNode {
  const today = dubaiDate(now);
  const day = date < today ? describeDay(today, now, date) : describeDay(date, now);
  const fullDate = describeDate(date < today ? today : date);
  const [weekday, ...rest] = fullDate.split(" ");
  const [title, detail] = day === fullDate ? [weekday, rest.join(" ")] : [day, fullDate];
  return (
    <>
      {title} <small>{detail}</small>
    </>
  );
}

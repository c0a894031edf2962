import { clockText } from "@hamper/domain/time/clock";
import { describeDate } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { type ReactNode, useEffect, useRef } from "react";
import { StopTable } from "../../components/boards/stop-table.tsx";
import { useBoard } from "../../components/boards/use-board.ts";
import { EmptyState } from "../../components/states.tsx";

type Props = { date: string; hour: number; page?: string };

/** The stops behind one cell of the grid. It lies beneath the grid, so it brings itself into view. */
export function HourStops({ date, hour, page }: Props): ReactNode {
  const board = useBoard("schedule", { date, page }, hour);
  const section = useRef<HTMLElement>(null);
  const loaded = board.query.isSuccess;
  useEffect(() => {
    if (loaded) section.current?.scrollIntoView({ block: "nearest" });
  }, [loaded]);

  const title = m.week_stops({ day: describeDate(date), time: clockText(hour * 60) });
  return (
    <section ref={section} className="flex flex-col gap-3">
      <h2 className="font-semibold text-base">{title}</h2>
      <StopTable board={board} label={title} empty={<EmptyState title={m.week_stops_empty()} />} />
    </section>
  );
}

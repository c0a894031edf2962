import { formatAddress } from "@hamper/domain/addresses/address";
import { formatAed } from "@hamper/domain/money/fils";
import type { Handover } from "@hamper/domain/orders/handover";
import type { SheetStop, Wait } from "@hamper/domain/run-sheets/run-sheet";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { clockText } from "@hamper/domain/time/clock";
import { describeDate, describeWindow } from "@hamper/domain/time/describe-time";
import { dubaiDate, dubaiMinute } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import type { ReactNode } from "react";

const handoverPlaces: Record<Handover, () => string> = {
  "in-person": m.stops_in_person,
  outside: m.stops_outside,
  reception: m.stops_reception,
};

const waitLabels: Record<Wait, () => string> = {
  needs_rescheduling: m.sheet_needs_time,
  not_ready: m.board_not_ready,
  awaiting_approval: m.stops_on_hold,
  no_address: m.stops_no_address,
};

/** A stop that is waiting has no `number`. A phone shows the row as a card, without the room for a pen. */
export function SheetRow({
  stop,
  day,
  number,
}: {
  stop: SheetStop;
  day: string;
  number?: number;
}): ReactNode {
  const { address, notes, ticket, bags, expectedAt, waitsFor } = stop;
  const marks = [stop.practice && m.practice(), stop.urgent && m.urgent(), stop.sameDay && m.same_day()];
  return (
    <tr className="wrap-anywhere break-inside-avoid border-line-strong border-b *:p-1.5 *:align-baseline max-sm:grid max-sm:grid-cols-[2rem_1fr_1fr]">
      <td className="max-sm:row-span-3">
        <div className="grid justify-start justify-items-center gap-1 font-semibold text-sm tabular-nums">
          {number}
          <span className="size-4 border border-ink max-sm:hidden" />
        </div>
      </td>
      <td className="tabular-nums">
        {expectedAt && (
          <p className="font-semibold text-sm">{clockText(dubaiMinute(new Date(expectedAt)))}</p>
        )}
        {waitsFor && <p className="font-semibold">{waitLabels[waitsFor]()}</p>}
        {stop.date !== day && <p>{describeDate(stop.date)}</p>}
        <p>{describeWindow(stop.time)}</p>
        {stop.runsLate && <p className="font-semibold">{m.sheet_late()}</p>}
      </td>
      <td>
        <bdi className="font-semibold text-sm tabular-nums">{stop.reference}</bdi>
        {ticket && <p>{m.switch_old_ticket({ ticket: `\u2068${ticket}\u2069` })}</p>}
        <p>{legLabels[stop.leg]()}</p>
        <p>{m.panel_bags({ count: bags ?? "____" })}</p>
        <p className="font-semibold">{marks.filter(Boolean).join(" · ")}</p>
      </td>
      <td className="max-sm:col-span-2">
        <p className="flex flex-wrap items-baseline justify-between gap-x-2">
          <bdi className="font-semibold text-sm">{stop.customerName}</bdi>
          <PhoneNumber e164={stop.phone} />
        </p>
        {address && <bdi>{formatAddress(address)}</bdi>}
        <p className="text-muted">{handoverPlaces[stop.handover]()}</p>
        {notes && (
          <p className="mt-1 whitespace-pre-line border-ink border-s-2 ps-1.5">
            <bdi>{notes}</bdi>
          </p>
        )}
      </td>
      <td className="border-line-strong max-sm:col-span-2 max-sm:empty:hidden sm:border-s">
        {stop.leg === "delivery" && <Amount stop={stop} day={day} />}
      </td>
      <td className="border-line-strong border-s max-sm:hidden" />
      <td className="border-line-strong border-s max-sm:hidden" />
    </tr>
  );
}

function Amount({ stop, day }: { stop: SheetStop; day: string }): ReactNode {
  if (stop.paysByCard) return m.stops_pays_by_card();
  const amount = formatAed(stop.amountFils);
  if (stop.amountIsEstimate) return m.stops_estimate({ amount });
  if (stop.amountFils === 0) return m.stops_nothing_to_collect();
  return (
    <>
      <p className="font-semibold tabular-nums">{amount}</p>
      {stop.ifLate.map(({ after, amountFils }) => (
        <p key={after} className="mt-1 tabular-nums">
          {m.sheet_if_late({ moment: describeDeadline(new Date(after), day) })}{" "}
          <span className="inline-block">{formatAed(amountFils)}</span>
        </p>
      ))}
    </>
  );
}

/** Midnight belongs to the day that it ends. */
function describeDeadline(deadline: Date, day: string): string {
  const date = dubaiDate(new Date(deadline.getTime() - 1));
  const minute = dubaiMinute(deadline);
  const time = minute === 0 ? "24:00" : clockText(minute);
  return date === day ? time : `${describeDate(date)} ${time}`;
}

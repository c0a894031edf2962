import { formatAed } from "@hamper/domain/money/fils";
import type { RunSheet } from "@hamper/domain/run-sheets/run-sheet";
import { sheetTotalFils } from "@hamper/domain/run-sheets/run-sheet";
import { describeDate, describeMoment } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { SheetRow } from "./sheet-row.tsx";

type Props = { sheet: RunSheet; date: string; madeAt: string };

const columns = [
  { label: m.sheet_done, width: "w-[6%]" },
  { label: m.sheet_time, width: "w-[13%]" },
  { label: m.sheet_stop, width: "w-[13%]" },
  { label: m.customer, width: "w-[32%]" },
  { label: m.sheet_collect, width: "w-[13%]" },
  { label: m.sheet_cash, width: "w-[9%]" },
  { label: m.sheet_signature, width: "w-[14%]" },
];

/** One technician's sheet. Its heading is in the table's own, which a browser repeats on every page. */
export function SheetTable({ sheet, date, madeAt }: Props): ReactNode {
  const { name, stops, waiting } = sheet;
  return (
    <section className="rounded-md border p-4 not-first:break-before-page print:border-0 print:p-px">
      <table aria-label={m.sheet_of({ name })} className="w-full table-fixed text-xs max-sm:block">
        <colgroup>
          {columns.map(({ width }, index) => (
            <col key={index} className={width} />
          ))}
        </colgroup>
        <thead className="max-sm:grid">
          <tr className="max-sm:grid">
            <td colSpan={columns.length} className="border-ink pb-2 max-sm:border-b-2">
              <Heading sheet={sheet} date={date} madeAt={madeAt} />
            </td>
          </tr>
          <tr className="border-ink border-b-2 max-sm:hidden">
            {columns.map(({ label }, index) => (
              <th key={index} scope="col" className="px-1.5 py-1 text-start align-bottom font-semibold">
                {label()}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-sm:block">
          {stops.map((stop, index) => (
            <SheetRow key={stop.id} stop={stop} day={date} number={index + 1} />
          ))}
          <tr className="break-inside-avoid break-before-avoid border-line-strong border-b font-semibold max-sm:flex max-sm:justify-between">
            <th scope="row" colSpan={4} className="px-1.5 py-3 text-end font-semibold">
              {m.sheet_total()}
            </th>
            <td className="border-line-strong px-1.5 py-3 tabular-nums sm:border-s">
              {formatAed(sheetTotalFils(sheet))}
            </td>
            <td className="border-line-strong border-s max-sm:hidden" />
            <td className="border-line-strong border-s max-sm:hidden" />
          </tr>
        </tbody>
        {waiting.length > 0 && (
          <tbody className="max-sm:block">
            <tr className="break-inside-avoid break-after-avoid border-ink border-b-2 max-sm:grid">
              <th
                scope="rowgroup"
                colSpan={columns.length}
                className="px-1.5 pt-5 pb-1 text-start font-semibold text-sm"
              >
                {m.sheet_waiting()}
              </th>
            </tr>
            {waiting.map((stop) => (
              <SheetRow key={stop.id} stop={stop} day={date} />
            ))}
          </tbody>
        )}
      </table>
    </section>
  );
}

function Heading({ sheet: { name, stops }, date, madeAt }: Props): ReactNode {
  const { partner } = useAccount();
  const pickups = stops.filter(({ leg }) => leg === "pickup").length;
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-1">
      <div>
        <h2 className="font-semibold text-lg">
          <bdi>{name}</bdi> · {describeDate(date)}
        </h2>
        <p>{m.sheet_counts({ pickups, deliveries: stops.length - pickups })}</p>
      </div>
      <div className="text-muted sm:text-end">
        <bdi>{partner.name}</bdi>
        <p>{m.sheet_made({ moment: describeMoment(new Date(madeAt)) })}</p>
      </div>
    </div>
  );
}

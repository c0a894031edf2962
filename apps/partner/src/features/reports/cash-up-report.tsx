import { formatAed, toAed } from "@hamper/domain/money/fils";
import { describeEntry, signedEntryFils } from "@hamper/domain/payments/payment";
import type { CashUp } from "@hamper/domain/reports/reports";
import { urlOf } from "@hamper/domain/routes/url-of";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Banknote, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Badge } from "../../components/badge.tsx";
import { DayField } from "../../components/form/day-field.tsx";
import { Amount, Instant } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { ordersRefreshMs } from "../../components/orders/queries.ts";
import { EmptyState, Loaded } from "../../components/states.tsx";
import { ClaimedMoney } from "../claims/claimed-money.tsx";
import { DownloadCsv } from "./download-csv.tsx";

export function CashUpReport({
  date,
  onChange,
}: {
  date: string;
  onChange: (date: string | undefined) => void;
}): ReactNode {
  const cashUp = useQuery({
    queryKey: ["orders", "cash-up", date],
    queryFn: () => api("GET /api/reports/cash-up", { query: { date } }),
    refetchInterval: ordersRefreshMs,
  });
  return (
    <>
      <div className="flex items-end justify-between gap-3">
        <DayField label={m.day()} value={date} onChange={onChange} />
        <DownloadCsv url={urlOf("GET /api/reports/cash-up.csv", { query: { date } })} />
      </div>
      <ClaimedMoney date={date} />
      <div className="card divide-y">
        <Loaded query={cashUp}>
          {(people) =>
            people.length === 0 ? (
              <EmptyState
                icon={Banknote}
                title={m.reports_no_takings()}
                description={m.reports_no_takings_hint()}
              />
            ) : (
              <>
                {people.map((person) => (
                  <Person key={person.id} person={person} />
                ))}
                <p className="flex justify-between gap-3 py-3 ps-4 pe-11 font-semibold">
                  {m.reports_all_cash()}
                  <Amount aed={toAed(sumOf(people, ({ cashFils }) => cashFils))} />
                </p>
              </>
            )
          }
        </Loaded>
      </div>
    </>
  );
}

function Person({
  person: { name, isKey, cashFils, cardTerminalFils, takings },
}: {
  person: CashUp;
}): ReactNode {
  return (
    <details className="group">
      <summary className="flex list-none items-center gap-3 px-4 py-3 -outline-offset-2">
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
          <bdi className="truncate font-medium">{name}</bdi>
          {isKey && <Badge>{m.books_key()}</Badge>}
        </span>
        <span className="grid text-end tabular-nums">
          <span className="font-medium">{m.reports_cash({ amount: formatAed(cashFils) })}</span>
          <span className="text-muted text-xs">
            {m.reports_by_card({ amount: formatAed(cardTerminalFils) })}
          </span>
        </span>
        <ChevronDown className="text-muted group-open:rotate-180" />
      </summary>
      <ul className="grid gap-2 border-t bg-canvas py-3 ps-4 pe-11">
        {takings.map((entry) => (
          <li key={`${entry.id} ${entry.orderId}`} className="flex gap-3">
            {entry.orderId && entry.reference && (
              <OrderLink order={{ id: entry.orderId, ref_no: entry.reference }} />
            )}
            <span className="flex-1 text-muted">
              {describeEntry(entry)} · <Instant at={entry.at} />
            </span>
            <Amount aed={toAed(signedEntryFils(entry))} />
          </li>
        ))}
      </ul>
    </details>
  );
}

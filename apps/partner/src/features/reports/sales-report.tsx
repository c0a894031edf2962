import { toAed } from "@hamper/domain/money/fils";
import { urlOf } from "@hamper/domain/routes/url-of";
import type { Period } from "@hamper/domain/time/period";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { DateRange, type Range } from "../../components/date-range.tsx";
import { AmountLine } from "../../components/orders/amount-line.tsx";
import { Loaded } from "../../components/states.tsx";
import { DownloadCsv } from "./download-csv.tsx";

export function SalesReport({
  period,
  onChange,
}: {
  period: Period;
  onChange: (range: Range) => void;
}): ReactNode {
  const sales = useQuery({
    queryKey: ["books", "sales", period],
    queryFn: () => api("GET /api/reports/sales", { query: period }),
  });
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <DateRange {...period} onSearch={onChange} />
        <DownloadCsv url={urlOf("GET /api/reports/sales.csv", { query: period })} />
      </div>
      <div className="card">
        <Loaded query={sales}>
          {({ netFils, vatFils, tipFils, totalFils, documents }) => (
            <div className="grid gap-3 p-4">
              <dl className="grid gap-2">
                <AmountLine label={m.reports_net()} aed={toAed(netFils)} />
                <AmountLine label={m.reports_vat()} aed={toAed(vatFils)} />
                <AmountLine label={m.reports_tips()} aed={toAed(tipFils)} />
                <AmountLine total label={m.total()} aed={toAed(totalFils)} />
              </dl>
              <p className="text-muted text-xs">{m.reports_documents({ count: documents })}</p>
            </div>
          )}
        </Loaded>
      </div>
    </>
  );
}

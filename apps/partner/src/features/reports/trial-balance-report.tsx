import type { AccountBalance } from "@hamper/domain/books/trial-balance";
import { formatAed } from "@hamper/domain/money/fils";
import { urlOf } from "@hamper/domain/routes/url-of";
import { sumOf } from "@hamper/domain/sum-of";
import type { Period } from "@hamper/domain/time/period";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Banner } from "../../components/banner.tsx";
import { DateRange, type Range } from "../../components/date-range.tsx";
import { Loaded } from "../../components/states.tsx";
import { BalancesTable } from "./balances-table.tsx";
import { DownloadCsv } from "./download-csv.tsx";
import { OwedCard } from "./owed-card.tsx";

type Props = { period: Period; onChange: (range: Range) => void };

export function TrialBalanceReport({ period, onChange }: Props): ReactNode {
  const trialBalance = useQuery({
    queryKey: ["books", "trial-balance", period],
    queryFn: () => api("GET /api/trial-balance", { query: period }),
  });
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <DateRange {...period} onSearch={onChange} />
        <DownloadCsv url={urlOf("GET /api/reports/trial-balance.csv", { query: period })} />
      </div>
      <Loaded query={trialBalance}>
        {({ accounts, owed }) => (
          <>
            <p className="text-muted text-xs">{m.books_in_aed()}</p>
            <BalancesTable balances={accounts} />
            <Verdict balances={accounts} />
            {owed && <OwedCard owed={owed} balances={accounts} />}
          </>
        )}
      </Loaded>
    </>
  );
}

function Verdict({ balances }: { balances: AccountBalance[] }): ReactNode {
  const gapFils =
    sumOf(balances, ({ closingFils }) => closingFils) || sumOf(balances, ({ openingFils }) => openingFils);
  return gapFils === 0 ? (
    <Banner tone="success" icon={CircleCheck}>
      {m.books_balanced()}
    </Banner>
  ) : (
    <Banner tone="danger">{m.books_unbalanced({ amount: formatAed(Math.abs(gapFils)) })}</Banner>
  );
}

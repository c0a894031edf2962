import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { channelsQuery } from "../../components/channels/queries.ts";
import { Page } from "../../components/page.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { useSearchChange } from "../../components/use-search-change.ts";
import { TestPayments } from "../cards/test-payments.tsx";
import { CashUpReport } from "./cash-up-report.tsx";
import { ChannelsReport } from "./channels/channels-report.tsx";
import { FunnelReport } from "./funnel/funnel-report.tsx";
import { JournalReport } from "./journal-report.tsx";
import type { ReportSearch } from "./report-search.ts";
import { SalesReport } from "./sales-report.tsx";
import { TrialBalanceReport } from "./trial-balance-report.tsx";

export function ReportsPage(): ReactNode {
  const today = dubaiDate(new Date());
  const search = useSearch({ from: "/_shell/reports" });
  const { filter } = useSearchChange<ReportSearch>();
  const { tab = "cash-up", date = today, to = today, from = `${to.slice(0, 8)}01` } = search;
  const period = { from, to };
  const { data: channels = [] } = useQuery(channelsQuery);
  const hasChannels = channels.length > 0;

  return (
    <Page title={m.reports_title()}>
      <TestPayments />
      <Tabs
        label={m.reports_title()}
        value={tab}
        onChange={(next) => filter({ tab: next, account: undefined, q: undefined })}
        tabs={[
          { value: "cash-up", label: m.reports_cash_up() },
          { value: "sales", label: m.reports_sales() },
          ...(hasChannels || tab === "channels"
            ? [{ value: "channels" as const, label: m.channel_report() }]
            : []),
          { value: "funnel", label: m.funnel_tab() },
          { value: "journal", label: m.books_journal() },
          { value: "trial-balance", label: m.books_trial_balance() },
        ]}
      >
        <div className="flex max-w-3xl flex-col gap-4 empty:hidden">
          {tab === "cash-up" && <CashUpReport date={date} onChange={(next) => filter({ date: next })} />}
          {tab === "sales" && <SalesReport period={period} onChange={filter} />}
        </div>
        {tab === "channels" && (
          <ChannelsReport channels={channels} period={period} search={search} onChange={filter} />
        )}
        {tab === "funnel" && <FunnelReport period={period} search={search} onChange={filter} />}
        {tab === "journal" && (
          <JournalReport hasChannels={hasChannels} period={period} search={search} onChange={filter} />
        )}
        {tab === "trial-balance" && <TrialBalanceReport period={period} onChange={filter} />}
      </Tabs>
    </Page>
  );
}

import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { getRouteApi } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Page } from "../../components/page.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { TestPayments } from "../cards/test-payments.tsx";
import { CashUpReport } from "./cash-up-report.tsx";
import { SalesReport } from "./sales-report.tsx";

const route = getRouteApi("/_shell/reports");

export function ReportsPage(): ReactNode {
  const today = dubaiDate(new Date());
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const show = (changes: typeof search): void =>
    void navigate({ search: { ...search, ...changes }, replace: true });
  const { tab = "cash-up", date = today, to = today, from = `${to.slice(0, 8)}01` } = search;

  return (
    <Page narrow title={m.reports_title()}>
      <TestPayments />
      <Tabs
        label={m.reports_title()}
        value={tab}
        onChange={(next) => show({ tab: next })}
        tabs={[
          { value: "cash-up", label: m.reports_cash_up() },
          { value: "sales", label: m.reports_sales() },
        ]}
      >
        {tab === "cash-up" ? (
          <CashUpReport date={date} onChange={(next) => show({ date: next })} />
        ) : (
          <SalesReport period={{ from, to }} onChange={show} />
        )}
      </Tabs>
    </Page>
  );
}

import type { RunSheets } from "@hamper/domain/run-sheets/run-sheet";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { ClipboardList, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Banner, OfflineBanner } from "../../components/banner.tsx";
import { Breadcrumb } from "../../components/breadcrumb.tsx";
import { Button } from "../../components/button.tsx";
import { DayField } from "../../components/form/day-field.tsx";
import { SelectField } from "../../components/form/fields.tsx";
import { ordersRefreshMs } from "../../components/orders/queries.ts";
import { Page } from "../../components/page.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import { techniciansQuery } from "../../components/technicians-query.ts";
import { SheetTable } from "./sheet-table.tsx";

export function RunSheetsPage(): ReactNode {
  const search = useSearch({ from: "/_shell/bookings/run-sheets" });
  const navigate = useNavigate({ from: "/bookings/run-sheets" });
  const choice = { date: search.date, technician: search.technician };
  const choose = (change: Partial<typeof choice>): Promise<void> =>
    navigate({ search: { ...choice, ...change }, replace: true });
  const query = useQuery({
    queryKey: ["orders", "run-sheets", choice],
    queryFn: () => api("GET /api/run-sheets", { query: choice }),
    refetchInterval: ordersRefreshMs,
  });
  const { data, error } = query;
  const technicians = useQuery(techniciansQuery).data?.filter(({ active }) => active) ?? [];

  const actions = (
    <>
      <DayField
        hideLabel
        label={m.day()}
        value={choice.date ?? data?.date}
        onChange={(date) => choose({ date })}
      />
      <SelectField
        hideLabel
        label={m.role_technician()}
        value={choice.technician ?? ""}
        onChange={(id) => choose({ technician: id || undefined })}
        options={[
          { value: "", label: m.all_technicians() },
          ...technicians.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <Button variant="primary" icon={Printer} disabled={!data?.sheets.length} onClick={() => print()}>
        {m.print()}
      </Button>
    </>
  );
  return (
    <>
      <style>{pageStyle}</style>
      <div className="print:hidden">
        <Page
          title={m.sheet_title()}
          description={m.sheet_about()}
          breadcrumb={
            <Breadcrumb to="/bookings/today" parent={m.board_today_title()} current={m.sheet_title()} />
          }
          actions={actions}
        >
          {data && error && <OfflineBanner />}
          {data && data.unassigned > 0 && (
            <Banner tone="warning">{m.sheet_unassigned({ count: data.unassigned })}</Banner>
          )}
        </Page>
      </div>
      <Loaded query={query}>{(day) => <Sheets {...day} />}</Loaded>
    </>
  );
}

const pageStyle = "@page { size: A4; margin: 10mm }";

function Sheets({ sheets, date, madeAt }: RunSheets): ReactNode {
  if (sheets.length === 0)
    return <EmptyState icon={ClipboardList} title={m.sheet_empty()} description={m.sheet_empty_hint()} />;
  return (
    <div className="space-y-6 px-4 pb-6 md:px-6 print:space-y-0 print:p-0">
      {sheets.map((sheet) => (
        <SheetTable key={sheet.technicianId} sheet={sheet} date={date} madeAt={madeAt} />
      ))}
    </div>
  );
}

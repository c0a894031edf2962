import { accountLabels, accountMeanings } from "@hamper/domain/books/account-texts";
import { accounts, channelAccounts } from "@hamper/domain/books/accounts";
import { entrySortKeys } from "@hamper/domain/books/journal";
import { urlOf } from "@hamper/domain/routes/url-of";
import type { Period } from "@hamper/domain/time/period";
import { m } from "@hamper/messages";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { DateRange } from "../../components/date-range.tsx";
import { SelectField } from "../../components/form/fields.tsx";
import { NoMatch } from "../../components/no-match.tsx";
import { useOpenOrder } from "../../components/orders/order-link.tsx";
import { SearchBox } from "../../components/search-box.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import { DataTable } from "../../components/table/data-table.tsx";
import { useSort } from "../../components/table/use-sort.ts";
import { useIsMobile } from "../../components/use-is-mobile.ts";
import { cursorOf } from "../../search-param.ts";
import { DownloadCsv } from "./download-csv.tsx";
import { entryTitle, journalColumns } from "./journal-columns.tsx";
import type { ReportSearch } from "./report-search.ts";

const linesOnPage = 100;

type Props = {
  hasChannels: boolean;
  period: Period;
  search: ReportSearch;
  onChange: (changes: ReportSearch) => void;
};

export function JournalReport({
  hasChannels,
  period,
  search: { account, q, page },
  onChange,
}: Props): ReactNode {
  // Whoever has a number in hand seldom knows its date.
  const filter = q?.trim() ? { account, q } : { account, ...period };
  const query = { ...filter, limit: linesOnPage, sort: useSort(entrySortKeys), cursor: cursorOf(page) };
  const journal = useQuery({
    queryKey: ["books", "journal", query],
    queryFn: () => api("GET /api/reports/journal", { query }),
    placeholderData: keepPreviousData,
  });
  const columns = journalColumns({ account, asCards: useIsMobile() });
  const openOrder = useOpenOrder();

  const empty =
    account || q || page ? (
      <NoMatch onClear={() => onChange({ account: undefined, q: undefined })} />
    ) : (
      <EmptyState icon={BookOpen} title={m.books_empty()} description={m.books_empty_hint()} />
    );
  const notes = [account && accountMeanings[account](), "q" in filter && m.books_searching_all_dates()];
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <DateRange {...period} onSearch={(range) => onChange({ ...range, q: undefined })} />
        <DownloadCsv url={urlOf("GET /api/reports/journal.csv", { query: filter })} />
      </div>
      <div className="flex flex-wrap gap-3">
        <SearchBox placeholder={m.books_search()} value={q} onSearch={(text) => onChange({ q: text })} />
        <SelectField
          hideLabel
          label={m.books_account()}
          className="w-full md:w-48"
          value={account ?? ""}
          onChange={(value) => onChange({ account: value || undefined })}
          options={[
            { value: "", label: m.books_all_accounts() },
            ...accounts
              .filter((value) => hasChannels || !channelAccounts.includes(value))
              .map((value) => ({ value, label: accountLabels[value]() })),
          ]}
        />
      </div>
      <p className="text-muted text-xs">{[...notes, m.books_in_aed()].filter(Boolean).join(" ")}</p>
      <Loaded query={journal}>
        {({ data, nextCursor }) => (
          <DataTable
            label={m.books_journal()}
            columns={columns}
            rows={data.map((entry) => ({ ...entry, id: String(entry.entryId) }))}
            rowLabel={entryTitle}
            onOpen={({ orders: [order] }) => order && openOrder(order.id)}
            empty={empty}
            paging={{ nextCursor, stale: journal.isPlaceholderData }}
          />
        )}
      </Loaded>
    </>
  );
}

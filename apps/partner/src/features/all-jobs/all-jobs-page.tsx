import { counters } from "@hamper/domain/orders/stages";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { m } from "@hamper/messages";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { Download, ListFilter, Plus, RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dot } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { Counters } from "../../components/counters.tsx";
import { newOrderId } from "../../components/orders/order-link.tsx";
import { refreshOrders } from "../../components/orders/queries.ts";
import { statusTones } from "../../components/orders/status-badge.tsx";
import { Page } from "../../components/page.tsx";
import { SearchBox } from "../../components/search-box.tsx";
import { useSearchChange } from "../../components/use-search-change.ts";
import { PracticeOrders } from "../practice/practice-orders.tsx";
import { InShopMenu } from "../switching/in-shop-menu.tsx";
import { JobFilter } from "./job-filter.tsx";
import { JobHistory } from "./job-history.tsx";
import type { JobSearch } from "./job-search.ts";
import { useExportUrl, useJobCounts } from "./queries.ts";

export function AllJobsPage(): ReactNode {
  const search = useSearch({ from: "/_shell/bookings/all" });
  const { filter: change, go } = useSearchChange<JobSearch>();
  const queryClient = useQueryClient();
  const refresh = useMutation({ mutationFn: () => refreshOrders(queryClient) });
  const counts = useJobCounts(search).data;
  const exportUrl = useExportUrl(search);
  const narrowed = Boolean(search.from ?? search.to ?? search.pickup ?? search.delivery ?? search.unpaid);
  const [filterOpen, setFilterOpen] = useState(narrowed);

  const actions = (
    <>
      <Button icon={RefreshCw} busy={refresh.isPending} onClick={() => refresh.mutate()}>
        {m.refresh()}
      </Button>
      <Button icon={Download} asChild>
        <a href={exportUrl} download>
          {m.jobs_export()}
        </a>
      </Button>
      <Button icon={ListFilter} aria-expanded={filterOpen} onClick={() => setFilterOpen(!filterOpen)}>
        {m.jobs_filter()}
        {(narrowed || search.status) && <Dot tone="brand" />}
      </Button>
      <InShopMenu open={search.open} onOpen={(open) => go({ open })} />
      <Button variant="primary" icon={Plus} asChild className="max-sm:px-2!">
        <Link to="." search={(old) => ({ ...old, order: newOrderId })} resetScroll={false}>
          <span className="max-sm:sr-only">{m.phone_order_title()}</span>
        </Link>
      </Button>
    </>
  );
  return (
    <Page title={m.jobs_title()} actions={actions}>
      {filterOpen && <JobFilter search={search} onChange={change} />}
      <Counters
        label={m.jobs_counters()}
        counters={counters.map((id) => ({
          id,
          label: statusLabels[id](),
          tone: statusTones[id],
          count: counts?.[id],
        }))}
        selected={search.status}
        onSelect={(status) => change({ status })}
      />
      <PracticeOrders />
      <SearchBox placeholder={m.jobs_search()} value={search.q} onSearch={(q) => change({ q })} />
      <JobHistory search={search} total={counts?.[search.status ?? "total"]} onChange={change} />
    </Page>
  );
}

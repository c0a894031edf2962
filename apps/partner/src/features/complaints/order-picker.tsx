import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../../api.ts";
import { customerName } from "../../components/orders/cells.tsx";
import { StatusBadge } from "../../components/orders/status-badge.tsx";
import { SearchBox } from "../../components/search-box.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";

/** The newest orders that match a search. */
export function OrderPicker({ onPick }: { onPick: (order: OrderView) => void }): ReactNode {
  const [q, setQ] = useState<string>();
  const query = { q: q?.trim(), limit: 6 };
  const orders = useQuery({
    queryKey: ["orders", "picker", query],
    queryFn: () => api("GET /api/orders", { query }),
    select: (page) => page.data,
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <SearchBox placeholder={m.jobs_search()} value={q} onSearch={setQ} />
      <Loaded query={orders}>
        {(found) =>
          found.length === 0 ? (
            <EmptyState title={q ? m.jobs_no_match() : m.jobs_empty()} />
          ) : (
            <ul className="-mx-2">
              {found.map((order) => (
                <li key={order.id}>
                  <button
                    type="button"
                    onClick={() => onPick(order)}
                    className="flex h-11 w-full items-center gap-3 rounded-sm px-2 text-start hover:bg-sunken"
                  >
                    <bdi className="shrink-0 font-medium tabular-nums">{order.ref_no}</bdi>
                    <span className="min-w-0 flex-1 truncate">
                      <bdi>{customerName(order)}</bdi>
                    </span>
                    <StatusBadge status={order.stage} />
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}

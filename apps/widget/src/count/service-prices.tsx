import { findPrices, indexPrices } from "@hamper/domain/billing/find-prices";
import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import type { Flow } from "@hamper/domain/catalogue/flow";
import type { Offer } from "@hamper/domain/catalogue/offer";
import { formatList } from "@hamper/domain/language/format-list";
import { countChanges, recounted } from "@hamper/domain/orders/booking-count";
import { m } from "@hamper/messages";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { Pending } from "../components/pending.tsx";
import { useDraft } from "../draft.ts";
import { fetchPriceList, useLatestList } from "../services/fetch-price-list.ts";
import { refreshPrices } from "../services/refresh-prices.ts";
import { useLoaded } from "../use-loaded.ts";
import { MoreRows } from "./more-rows.tsx";
import { batch, PriceGroups } from "./price-groups.tsx";
import { PriceRow } from "./price-row.tsx";
import { PriceSearch } from "./price-search.tsx";
import { useLiveCount } from "./use-live-count.ts";

/** So that the next service is never far below. */
const firstRows = 6;

/** One service's prices and the optional count, inside its card. */
export function ServicePrices({ flow, offer }: { flow: Flow; offer: Offer }): ReactNode {
  const { data, ...loading } = useLoaded(useCallback(() => fetchInStep(flow), [flow]));
  const prices = useLatestList((latest) => latest.prices);
  if (!data) return <Pending {...loading} />;
  if (!prices.some(({ serviceId }) => serviceId === offer.id)) return <small>{m.count_not_needed()}</small>;
  return <Garments offer={offer} prices={prices} />;
}

/** The estimate must not rest on older prices than the rows show. */
async function fetchInStep(flow: Flow): Promise<PublicPrice[]> {
  const prices = await fetchPriceList();
  const { count = [] } = useDraft.getState();
  if (countChanges(count, recounted(count, prices)).length > 0) await refreshPrices(flow);
  return prices;
}

function Garments({ offer, prices }: { offer: Offer; prices: PublicPrice[] }): ReactNode {
  const [view, setView] = useState({ search: "", drawn: firstRows });
  const rowOf = useLiveCount(offer, prices);
  const index = useMemo(() => indexPrices(prices), [prices]);
  const search = view.search.trim();
  const found = search ? findPrices(index, search) : prices;
  const own = found.filter(({ serviceId }) => serviceId === offer.id);
  // What is in the estimate is never folded away.
  const shown = own.filter((price, place) => place < view.drawn || rowOf(price).isInUse);
  const services = formatList([...new Set(found.map(({ serviceName }) => serviceName))]);
  return (
    <>
      <PriceSearch value={view.search} onChange={(text) => setView({ search: text, drawn: firstRows })} />
      {own.length === 0 && (
        <p className="muted" role="status">
          {found.length > 0 ? m.shop_listed_under({ services }) : m.tiles_no_match()}
        </p>
      )}
      <PriceGroups prices={shown} byCategory={!search}>
        {(price) => {
          const { problem, typed, quantity, onType } = rowOf(price);
          return (
            <PriceRow
              key={price.id}
              price={price}
              namesService={false}
              invalid={Boolean(problem)}
              {...{ typed, quantity, onType }}
            >
              {problem && (
                <p className="field-error" role="alert">
                  {problem}
                </p>
              )}
            </PriceRow>
          );
        }}
      </PriceGroups>
      {own.length > shown.length && (
        <MoreRows onDraw={() => setView({ ...view, drawn: view.drawn + batch })}>
          {m.shop_more_prices({ rest: own.length - shown.length })}
        </MoreRows>
      )}
      <small>{m.count_optional()}</small>
    </>
  );
}

import { findPrices, indexPrices } from "@hamper/domain/billing/find-prices";
import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import type { Offer } from "@hamper/domain/catalogue/offer";
import { countUnder } from "@hamper/domain/orders/booking-count";
import { m } from "@hamper/messages";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../components/button.tsx";
import { MoreRows } from "./more-rows.tsx";
import { batch, PriceGroups } from "./price-groups.tsx";
import { PriceRow } from "./price-row.tsx";
import { PriceSearch } from "./price-search.tsx";
import type { ReadCount, TypedCount } from "./typed-count.ts";

type Props = {
  /** The booked ones first. */
  offers: Offer[];
  prices: PublicPrice[];
  typed: TypedCount;
  count: ReadCount;
  onType: (id: string, text: string) => void;
};

/** One service's garments by category, or what a search finds under any service, the closest first. */
export function PriceList({ offers, prices, typed, count, onType }: Props): ReactNode {
  const under = ({ id }: Offer): PublicPrice[] => prices.filter(({ serviceId }) => serviceId === id);
  const [view, setView] = useState(() => ({
    serviceId: (offers.find((offer) => under(offer).length > 0) ?? offers[0])?.id,
    search: "",
    drawn: batch,
  }));
  const search = view.search.trim();
  const open = search ? undefined : offers.find(({ id }) => id === view.serviceId);
  const index = useMemo(() => indexPrices(prices), [prices]);
  const shown = open
    ? under(open)
    : findPrices(
        offers.flatMap(({ id }) => index.filter(({ price }) => price.serviceId === id)),
        search,
      );

  return (
    <>
      <PriceSearch
        value={view.search}
        onChange={(text) => setView({ ...view, search: text, drawn: batch })}
      />
      <fieldset className="count-services" aria-label={m.services()}>
        {offers.map((offer) => (
          <Button
            key={offer.id}
            look={offer === open ? "tinted" : "quiet"}
            aria-pressed={offer === open}
            data-counted={countUnder([offer], count.items).length > 0}
            onClick={() => setView({ serviceId: offer.id, search: "", drawn: batch })}
          >
            {offer.name}
          </Button>
        ))}
      </fieldset>
      <div key={open?.id ?? `?${search}`} className="count-list">
        {open && shown.length > 0 && <small>{m.count_optional()}</small>}
        {open && (open.byWeight || shown.length === 0) && <p>{open.priceInfo}</p>}
        {shown.length === 0 && <p className="muted">{open ? m.count_not_needed() : m.tiles_no_match()}</p>}
        <PriceGroups prices={shown.slice(0, view.drawn)} byCategory={Boolean(open)}>
          {(price) => (
            <PriceRow
              key={price.id}
              price={price}
              namesService={!open}
              typed={typed[price.id] ?? ""}
              quantity={count.items.find(({ id }) => id === price.id)?.quantity ?? 0}
              invalid={count.problems.has(price.id)}
              onType={(text) => onType(price.id, text)}
            />
          )}
        </PriceGroups>
        {shown.length > view.drawn && (
          <MoreRows onDraw={() => setView({ ...view, drawn: view.drawn + batch })}>{m.show_more()}</MoreRows>
        )}
      </div>
    </>
  );
}

import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed } from "@hamper/domain/money/fils";
import { linesOnShow } from "@hamper/domain/orders/accept-quote";
import { canTakeZoneRates, hasRates } from "@hamper/domain/orders/change-zone";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { repriced } from "@hamper/domain/pricing/price-bill";
import { sumOfLines } from "@hamper/domain/pricing/totals";
import { describeRates } from "@hamper/domain/zones/describe-rates";
import { orderRates } from "@hamper/domain/zones/order-rates";
import { ratesIn } from "@hamper/domain/zones/rates-in";
import { placeOf } from "@hamper/domain/zones/zone-of";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Checkbox } from "../../../components/checkbox.tsx";
import { worksheetQuery } from "../../../components/orders/actions/itemise/worksheet-query.ts";
import { zonesQuery } from "../../../components/zones-query.ts";
import { useZone } from "../fields/use-zone.ts";
import { pricesQuery } from "../queries.ts";

type ZoneChange = { request: { zoneRates?: true; expectedTotalFils?: number }; fields: ReactNode };

/** Says that a new area is in another zone, and offers its prices, then or later. Untouched, the price stays. */
export function useZoneChange(order: OrderView, area: string): ZoneChange {
  const isNew = area !== (order.address?.area ?? "");
  const zone = useZone(isNew ? { area } : placeOf(order));
  const hasMoved = isNew && zone?.id !== order.zone?.id;
  const enabled = Boolean(useQuery(zonesQuery).data?.length) && zone !== undefined;
  const priced = useQuery({ ...worksheetQuery(order.id), enabled }).data?.priced;
  const general = useQuery({ ...pricesQuery, enabled }).data;
  // The tick is for one zone's prices.
  const [chosen, setChosen] = useState<{ zoneId?: string }>();
  if (!enabled) return { request: {}, fields: null };

  const rates = general && orderRates(order.flow, ratesIn(zone, general));
  const mayReprice = priced && rates && canTakeZoneRates(order) && !hasRates(priced, rates);
  const totalFils = mayReprice
    ? sumOfLines(linesOnShow(repriced({ ...priced, ...rates, stage: order.stage })))
    : undefined;
  const reprices = totalFils !== undefined && chosen !== undefined && chosen.zoneId === zone?.id;
  if (!hasMoved && totalFils === undefined) return { request: {}, fields: null };

  const move = zone
    ? m.zone_move_into({ zone: nameIn(zone) })
    : m.zone_move_out({ zone: order.zone ? nameIn(order.zone) : "" });
  const fields = (
    <>
      <Banner tone={hasMoved ? "warning" : "neutral"}>
        <p className="font-medium">{hasMoved ? move : m.zone_rates_differ()}</p>
        <p>
          {rates && describeRates({ ...zone, ...rates })} {!reprices && m.zone_move_price_stays()}
        </p>
      </Banner>
      {totalFils !== undefined && (
        <Checkbox
          label={m.zone_move_reprice({ amount: formatAed(totalFils) })}
          checked={reprices}
          onChange={({ target }) => setChosen(target.checked ? { zoneId: zone?.id } : undefined)}
        />
      )}
    </>
  );
  return { request: reprices ? { zoneRates: true, expectedTotalFils: totalFils } : {}, fields };
}

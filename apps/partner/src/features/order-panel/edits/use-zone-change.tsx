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
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Checkbox } from "../../../components/checkbox.tsx";
import { worksheetQuery } from "../../../components/orders/actions/itemise/worksheet-query.ts";
import { useZone } from "../fields/use-zone.ts";
import { pricesQuery } from "../queries.ts";

type ZoneChange = { request: { zoneRates?: true; expectedTotalFils?: number }; fields: ReactNode };

/** Says that a new area is in another zone, and offers its prices. Untouched, the price stays. */
export function useZoneChange(order: OrderView, area: string): ZoneChange {
  const zone = useZone({ area });
  const hasMoved = zone !== undefined && area !== (order.address?.area ?? "") && zone?.id !== order.zone?.id;
  const priced = useQuery({ ...worksheetQuery(order.id), enabled: hasMoved }).data?.priced;
  const general = useQuery({ ...pricesQuery, enabled: hasMoved }).data;
  // The tick is for one zone's prices.
  const [chosen, setChosen] = useState<{ zoneId?: string }>();
  if (!hasMoved) return { request: {}, fields: null };

  const rates = general && orderRates(order.flow, ratesIn(zone, general));
  const mayReprice = priced && rates && canTakeZoneRates(order) && !hasRates(priced, rates);
  const totalFils = mayReprice
    ? sumOfLines(linesOnShow(repriced({ ...priced, ...rates, stage: order.stage })))
    : undefined;
  const reprices = totalFils !== undefined && chosen !== undefined && chosen.zoneId === zone?.id;

  const fields = (
    <>
      <Banner tone="warning">
        <p className="font-medium">
          {zone
            ? m.zone_move_into({ zone: nameIn(zone) })
            : m.zone_move_out({ zone: order.zone?.name ?? "" })}
        </p>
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

import { describeRates } from "@hamper/domain/zones/describe-rates";
import type { ReactNode } from "react";
import { Notice } from "../components/notice.tsx";
import { usePrices } from "../prices.ts";

/** The days and the charges in the customer's area, if it is in a zone. */
export function ZoneNote(): ReactNode {
  const zone = usePrices((prices) => prices.zone);
  return zone && <Notice tone="info">{describeRates(zone)}</Notice>;
}

import type { Flow } from "@hamper/domain/catalogue/flow";
import { useEffect } from "react";
import { useSettledArea } from "../settled-area.ts";
import { storefront } from "../storefront.ts";
import { followArea } from "./refresh-prices.ts";

/** Keeps the prices those of the customer's area. Without an answer they stay, and confirming looks again. */
export function useFollowedArea(flow: Flow): void {
  const area = useSettledArea();
  useEffect(() => {
    if (storefront.zoned) followArea(flow).catch(() => undefined);
  }, [flow, area]);
}

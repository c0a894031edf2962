import type { Flow } from "@hamper/domain/catalogue/flow";
import { useEffect } from "react";
import { useDraft } from "../draft.ts";
import { useSettledArea } from "../settled-area.ts";
import { storefront } from "../storefront.ts";
import { followArea } from "./refresh-prices.ts";

/** Keeps the prices those of the customer's area, and a count at today's. Without an answer they stay, and confirming looks again. */
export function useFollowedArea(flow: Flow): void {
  const area = useSettledArea();
  useEffect(() => {
    if (storefront.zoned || useDraft.getState().count?.length) followArea(flow).catch(() => undefined);
  }, [flow, area]);
}

import type { Attribution } from "./attribution.ts";
import { clickIdNetworks, clickIds } from "./tags.ts";

/** The sources that no link names. */
export const directSource = "direct";
export const otherSources = "other";

/** The one word that figures go by: `utm_source`, else a click id's network, else the referring site, else direct. */
export function trafficSourceOf(attribution: Attribution | null): string {
  const { utm_source, referrer, site } = attribution ?? {};
  const clickId = clickIds.find((name) => attribution?.[name]);
  // Instagram's links carry Facebook's click id.
  if (!utm_source && clickId === "fbclid" && referrer === "instagram.com") return "instagram";
  return (
    utm_source?.toLowerCase() ?? (clickId && clickIdNetworks[clickId]) ?? referrer ?? site ?? directSource
  );
}

/** An order that kept no source goes by who placed it: "office", "api" or "carried_over". */
export function trafficSourceOfOrder(order: { trafficSource: string | null; source: string }): string {
  const named = order.trafficSource ?? directSource;
  return named === directSource && order.source !== "online" ? order.source : named;
}

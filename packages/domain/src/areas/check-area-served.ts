import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import type { Area } from "./area.ts";
import { areasNamed } from "./find-area.ts";

type Listed = Pick<Area, "emirate" | "name" | "nameAr" | "served">;

/** Everywhere is served, listed or not, until the partner switches an area off. Then only the rest are. */
export function checkAreaServed(areas: readonly Listed[], text: string, part = "address"): void {
  if (!isNarrowed(areas)) return;
  const reason = whyNotServed(areas, text.trim());
  if (reason) throw new Refusal("invalid", reason, `${part}.area`);
}

export function isNarrowed(areas: readonly Listed[]): boolean {
  return areas.some(({ served }) => !served);
}

function whyNotServed(areas: readonly Listed[], area: string): string | null {
  if (!area) return m.area_required();
  const named = areasNamed(areas, area);
  if (named.length === 0) return m.area_unlisted({ area });
  if (named.every(({ served }) => served)) return null;
  return named.some(({ served }) => served) ? m.area_ambiguous({ area }) : m.area_not_served({ area });
}

import { Address } from "@hamper/domain/addresses/address";
import { whyPinNotServed } from "@hamper/domain/addresses/check-pin-served";
import type { Area } from "@hamper/domain/areas/area";
import { checkAreaServed } from "@hamper/domain/areas/check-area-served";
import { problemsOf } from "@hamper/domain/input/parse-input";
import type { Refusal } from "@hamper/domain/refusal";
import { zoneProblems } from "@hamper/domain/zones/check-zone-known";
import { m } from "@hamper/messages";
import { useEffect, useMemo } from "react";
import { create } from "zustand";
import { api } from "../api.ts";
import { storefront } from "../storefront.ts";

const useLoadedAreas = create<{ areas: Area[]; asked: boolean }>(() => ({ areas: [], asked: false }));

export function fetchAreas(): Promise<Area[]> {
  return api("GET /api/areas");
}

/** The partner's areas, served or not. While they are missing nothing is suggested, and only the server checks. */
export function useAreas(wanted = true): Area[] {
  useEffect(() => {
    if (!wanted || useLoadedAreas.getState().asked) return;
    useLoadedAreas.setState({ asked: true });
    fetchAreas().then(
      (areas) => useLoadedAreas.setState({ areas }),
      () => useLoadedAreas.setState({ asked: false }),
    );
  }, [wanted]);
  return useLoadedAreas(({ areas }) => areas);
}

export function useServedAreas(): Area[] {
  const areas = useAreas();
  return useMemo(() => areas.filter(({ served }) => served), [areas]);
}

export function addressProblems(address: Address, areas: Area[]): Record<string, string> {
  const [area, location] = [areaProblem(address.area, areas), pinProblem(address, areas)];
  return { ...(area && { area }), ...(location && { location }), ...problemsOf(Address, address) };
}

export function areaProblem(area: string, areas: Area[]): string | undefined {
  // This much is known before the areas have loaded.
  if (!area.trim() && storefront.areasNarrowed) return m.area_required();
  try {
    checkAreaServed(areas, area);
  } catch (refusal) {
    return (refusal as Refusal).message;
  }
  const canTell = storefront.zoned && (areas.length > 0 || !area.trim());
  return canTell ? zoneProblems(areas, { area, location: null }).area : undefined;
}

export function pinProblem(address: Address, areas: Area[]): string | undefined {
  const inOtherZone = storefront.zoned ? zoneProblems(areas, address).location : undefined;
  return whyPinNotServed(areas, address.location) ?? inOtherZone;
}

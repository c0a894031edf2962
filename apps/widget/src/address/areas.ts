import { Address } from "@hamper/domain/addresses/address";
import { whyPinNotServed } from "@hamper/domain/addresses/check-pin-served";
import type { Area } from "@hamper/domain/areas/area";
import { checkAreaServed } from "@hamper/domain/areas/check-area-served";
import { problemsOf } from "@hamper/domain/input/parse-input";
import type { Refusal } from "@hamper/domain/refusal";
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
export function useAreas(): Area[] {
  useEffect(() => {
    if (useLoadedAreas.getState().asked) return;
    useLoadedAreas.setState({ asked: true });
    fetchAreas().then(
      (areas) => useLoadedAreas.setState({ areas }),
      () => useLoadedAreas.setState({ asked: false }),
    );
  }, []);
  return useLoadedAreas(({ areas }) => areas);
}

export function useServedAreas(): Area[] {
  const areas = useAreas();
  return useMemo(() => areas.filter(({ served }) => served), [areas]);
}

export function addressProblems(address: Address, areas: Area[]): Record<string, string> {
  const location = whyPinNotServed(areas, address.location);
  const problems = {
    // This much is known before the areas have loaded.
    ...(storefront.areasNarrowed && !address.area.trim() && { area: m.area_required() }),
    ...(location && { location }),
    ...problemsOf(Address, address),
  };
  try {
    checkAreaServed(areas, address.area);
    return problems;
  } catch (refusal) {
    return { area: (refusal as Refusal).message, ...problems };
  }
}

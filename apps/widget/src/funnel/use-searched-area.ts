import type { Area } from "@hamper/domain/areas/area";
import { unservedMatches } from "@hamper/domain/areas/unserved-matches";
import { useEffect } from "react";
import { sendCount } from "./send-count.ts";

/** Long enough that an area which is passed on the way to another's name is not counted. */
const pauseMs = 1000;

const asked = new Set<string>();

/** Counts the one unserved area that a search has come to rest on, once for each load of the page. */
export function useSearchedArea(areas: Area[] | undefined, typed: string): void {
  useEffect(() => {
    const [area, another] = (areas && typed.trim() && unservedMatches(areas, typed)) || [];
    if (!area || another || asked.has(area.id)) return;
    const timer = setTimeout(() => {
      asked.add(area.id);
      sendCount("unserved-areas", { areaId: area.id });
    }, pauseMs);
    return () => clearTimeout(timer);
  }, [areas, typed]);
}

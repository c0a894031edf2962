import { whyPinNotServed } from "@hamper/domain/addresses/check-pin-served";
import type { Area } from "@hamper/domain/areas/area";
import { unservedMatches } from "@hamper/domain/areas/unserved-matches";
import { useEffect } from "react";
import { useDraft } from "../draft.ts";
import { useSettledArea } from "../settled-area.ts";
import { meetObstacle } from "./obstacles.ts";
import { sendCount } from "./send-count.ts";

/** Notices an area or a pin that the laundry does not serve. Only a listed area is named, and by its id. */
export function useUnservedArea(areas: Area[]): void {
  const typed = useSettledArea();
  const pin = useDraft((draft) => draft.address.location);
  useEffect(() => {
    if (areas.every(({ served }) => served)) return;
    const matches = typed.trim() ? unservedMatches(areas, typed) : null;
    if (matches || whyPinNotServed(areas, pin)) meetObstacle("area_not_served");

    const [area, another] = matches ?? [];
    const { visit } = useDraft.getState();
    if (!visit || !area || another || visit.areaIds.includes(area.id)) return;
    useDraft.setState({ visit: { ...visit, areaIds: [...visit.areaIds, area.id] } });
    sendCount("unserved-areas", { areaId: area.id });
  }, [areas, typed, pin]);
}

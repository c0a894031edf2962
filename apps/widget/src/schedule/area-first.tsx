import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { AreaField } from "../address/area-field.tsx";
import { areaProblem, useAreas } from "../address/areas.ts";
import { ZoneNote } from "../address/zone-note.tsx";
import { useDraft } from "../draft.ts";
import { useSettledArea } from "../settled-area.ts";
import { storefront } from "../storefront.ts";

/** Whether the days wait for an area. Elsewhere the list is not fetched for this. */
export function useNeedsArea(): boolean {
  const problem = areaProblem(useSettledArea(), useAreas(storefront.daysByZone));
  return storefront.daysByZone && problem !== undefined;
}

/** Stands above the days, where they differ from area to area. */
export function AreaFirst(): ReactNode {
  const typed = useDraft((draft) => draft.address.area);
  const area = useSettledArea();
  const problem = areaProblem(area, useAreas());
  return (
    <div className="stack tight">
      <AreaField
        placeholder={m.home_areas_example()}
        error={area.trim() && area === typed ? problem : undefined}
      />
      <ZoneNote />
    </div>
  );
}

export function AwaitingArea(): ReactNode {
  return <p className="muted">{m.zone_days_await_area()}</p>;
}

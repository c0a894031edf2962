import { areaOfAddress } from "@hamper/domain/addresses/typed-address";
import type { Area } from "@hamper/domain/areas/area";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { changeAddress, useDraft } from "../draft.ts";
import { fetchAreas } from "./areas.ts";

/** Browsers keep no area for an address in the UAE, so people save it at the end of a line. */
export async function takeAutofilledArea(served: Area[], line: string): Promise<void> {
  // On a slow connection the customer may be quicker than the list.
  const areas =
    served.length > 0 ? served : (await fetchAreas().catch(() => [])).filter((area) => area.served);
  const area = areaOfAddress(areas, { street: line, area: "" });
  if (area && !useDraft.getState().address.area.trim()) changeAddress({ area: areaLabel(area) });
}

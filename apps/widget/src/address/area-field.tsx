import { areaLabel } from "@hamper/domain/areas/area-label";
import { emirateNames } from "@hamper/domain/areas/emirates";
import { searchAreas } from "@hamper/domain/areas/search-areas";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { MapPin } from "lucide-react";
import { type ReactNode, useEffect, useMemo } from "react";
import { SuggestField } from "../components/suggest-field.tsx";
import type { FieldChecks } from "../components/text-field.tsx";
import { useDraft } from "../draft.ts";
import { useUnservedArea } from "../funnel/use-unserved-area.ts";
import { settleArea, typeArea } from "../settled-area.ts";
import { storefront } from "../storefront.ts";
import { useAreas, useServedAreas } from "./areas.ts";

export function AreaField({ onBlur, ...field }: FieldChecks & { placeholder?: string }): ReactNode {
  const typed = useDraft((draft) => draft.address.area);
  const served = useServedAreas();
  const matches = useMemo(
    () => searchAreas(served, typed).filter((area) => areaLabel(area) !== typed),
    [served, typed],
  );
  useEffect(() => settleArea, []);
  useUnservedArea(useAreas());

  function change(text: string, autofilled?: boolean): void {
    typeArea(text);
    if (autofilled || served.some((area) => areaLabel(area) === text)) settleArea();
  }

  return (
    <SuggestField
      name="area"
      label={m.booking_area()}
      // The neighbourhood. The level above it is the city, and "Dubai" is no area.
      autoComplete="address-level3"
      optional={!storefront.areasNarrowed && !storefront.zoned}
      value={typed}
      onChange={change}
      onKeyUp={({ key }) => key === "Enter" && settleArea()}
      onBlur={(event) => {
        settleArea();
        onBlur?.(event);
      }}
      suggestions={matches.slice(0, 5).map((area) => ({
        title: nameIn(area),
        detail: nameIn(emirateNames[area.emirate]),
        icon: <MapPin />,
        choose: () => change(areaLabel(area)),
      }))}
      {...field}
    />
  );
}

import { nameIn } from "@hamper/domain/language/name-in";
import { storefront } from "../storefront.ts";
import { takeAutofilledArea } from "./take-autofilled-area.ts";
import "./street-search.css";
import { areasAtEnd, withStreet } from "@hamper/domain/addresses/typed-address";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { emirateNames } from "@hamper/domain/areas/emirates";
import { m } from "@hamper/messages";
import { Building2, Map as MapIcon, MapPin, MapPinCheck, MapPinX, Search } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../components/button.tsx";
import { SuggestField } from "../components/suggest-field.tsx";
import type { FieldChecks } from "../components/text-field.tsx";
import { changeAddress, useDraft } from "../draft.ts";
import { pinProblem, useAreas, useServedAreas } from "./areas.ts";
import { MapDialog } from "./map-dialog.tsx";
import { usePlaces } from "./use-places.ts";

const maxSuggestions = 6;

/** `alone` is for a form with no field yet for the address's second line, so that autofill gives the street both. */
type Props = FieldChecks & { alone?: boolean };

/** The street, typed, autofilled, picked from suggestions or found on the map. */
export function StreetSearch({ alone, ...checks }: Props): ReactNode {
  const address = useDraft((draft) => draft.address);
  const [typed, setTyped] = useState("");
  const [showsMap, setShowsMap] = useState(false);
  const served = useServedAreas();
  const problem = pinProblem(address, useAreas());
  const matches = useMemo(() => areasAtEnd(served, typed), [served, typed]);

  const places = usePlaces(typed).map((place) => ({
    title: place.street,
    detail: place.area,
    icon: <Building2 />,
    // An area that decides the days and the price is not lost to a place that names none.
    choose: () => changeAddress({ ...place, area: place.area || (storefront.zoned ? address.area : "") }),
  }));
  const areas = matches.map(({ street, area }) => ({
    title: street || nameIn(area),
    detail: street ? areaLabel(area) : nameIn(emirateNames[area.emirate]),
    icon: <MapPin />,
    choose: () => changeAddress({ street: street || areaLabel(area), area: areaLabel(area) }),
  }));

  return (
    <div className="street-search">
      <SuggestField
        name="street"
        label={m.booking_street()}
        placeholder={m.address_search()}
        icon={<Search />}
        autoComplete={alone ? "street-address" : "address-line1"}
        value={address.street}
        onChange={(street, autofilled) => {
          setTyped(autofilled ? "" : street);
          changeAddress(withStreet(address, street));
          if (autofilled) takeAutofilledArea(served, street);
        }}
        // Areas come first because they are there at once: nothing moves under a finger.
        suggestions={[...areas.slice(0, 3), ...places].slice(0, maxSuggestions)}
        {...checks}
      />
      <Button onClick={() => setShowsMap(true)}>
        <MapIcon />
        {m.address_map_search()}
      </Button>
      {address.location && (
        <p className="pinned" role={problem && "alert"}>
          {problem ? <MapPinX /> : <MapPinCheck />}
          {problem ?? m.address_pinned()}
          <button type="button" className="link" onClick={() => changeAddress({ location: null })}>
            {m.address_unpin()}
          </button>
        </p>
      )}
      {showsMap && <MapDialog onClose={() => setShowsMap(false)} />}
    </div>
  );
}

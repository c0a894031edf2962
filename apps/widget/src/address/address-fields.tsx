import { type AddressType, addressTypeLabels, addressTypes } from "@hamper/domain/addresses/address";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { emirateNames } from "@hamper/domain/areas/emirates";
import { searchAreas } from "@hamper/domain/areas/search-areas";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { BriefcaseBusiness, Hotel, House, MapPin } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { ChoiceGroup } from "../components/choice-group.tsx";
import { SuggestField } from "../components/suggest-field.tsx";
import { type FieldChecks, TextField } from "../components/text-field.tsx";
import { changeAddress, useDraft } from "../draft.ts";
import { storefront } from "../storefront.ts";
import { useServedAreas } from "./areas.ts";

const icons: Record<AddressType, ReactNode> = {
  home: <House />,
  office: <BriefcaseBusiness />,
  hotel: <Hotel />,
};

/** Everything about the address but its street. */
export function AddressFields({ checks }: { checks: (part: "area" | "details") => FieldChecks }): ReactNode {
  const address = useDraft((draft) => draft.address);
  const served = useServedAreas();
  const matches = useMemo(() => searchAreas(served, address.area), [served, address.area]);
  return (
    <>
      <div className="fields">
        <SuggestField
          name="area"
          label={m.booking_area()}
          autoComplete="off"
          optional={!storefront.areasNarrowed}
          value={address.area}
          onChange={(area) => changeAddress({ area })}
          suggestions={matches.slice(0, 5).map((area) => ({
            title: nameIn(area),
            detail: nameIn(emirateNames[area.emirate]),
            icon: <MapPin />,
            choose: () => changeAddress({ area: areaLabel(area) }),
          }))}
          {...checks("area")}
        />
        <TextField
          name="details"
          label={m.booking_address_details()}
          placeholder={m.booking_address_details_example()}
          autoComplete="address-line2"
          optional
          value={address.details}
          onChange={(details) => changeAddress({ details })}
          {...checks("details")}
        />
      </div>
      <ChoiceGroup
        legend={m.booking_address_type()}
        layout="segments"
        value={address.type}
        onChange={(type) => changeAddress({ type })}
        choices={addressTypes.map((type) => ({
          value: type,
          label: (
            <>
              {icons[type]}
              {addressTypeLabels[type]()}
            </>
          ),
        }))}
      />
    </>
  );
}

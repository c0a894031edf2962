import { type AddressType, addressTypeLabels, addressTypes } from "@hamper/domain/addresses/address";
import { m } from "@hamper/messages";
import { BriefcaseBusiness, Hotel, House } from "lucide-react";
import type { ReactNode } from "react";
import { ChoiceGroup } from "../components/choice-group.tsx";
import { type FieldChecks, TextField } from "../components/text-field.tsx";
import { changeAddress, useDraft } from "../draft.ts";
import { AreaField } from "./area-field.tsx";
import { useServedAreas } from "./areas.ts";
import { takeAutofilledArea } from "./take-autofilled-area.ts";
import { ZoneNote } from "./zone-note.tsx";

const icons: Record<AddressType, ReactNode> = {
  home: <House />,
  office: <BriefcaseBusiness />,
  hotel: <Hotel />,
};

/** Everything about the address but its street. */
export function AddressFields({ checks }: { checks: (part: "area" | "details") => FieldChecks }): ReactNode {
  const address = useDraft((draft) => draft.address);
  const served = useServedAreas();
  return (
    <>
      <div className="fields">
        <AreaField {...checks("area")} />
        <TextField
          name="details"
          label={m.booking_address_details()}
          placeholder={m.booking_address_details_example()}
          autoComplete="address-line2"
          optional
          value={address.details}
          onChange={(details, autofilled) => {
            changeAddress({ details });
            if (autofilled) takeAutofilledArea(served, details);
          }}
          {...checks("details")}
        />
      </div>
      <ZoneNote />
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

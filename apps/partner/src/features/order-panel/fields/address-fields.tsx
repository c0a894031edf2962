import { type Address, addressTypeLabels, addressTypes } from "@hamper/domain/addresses/address";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { findArea } from "@hamper/domain/areas/find-area";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { areasQuery } from "../../../components/areas-query.ts";
import type { Fields } from "../../../components/form/binding.ts";
import { aboutOthers, SelectField, TextField } from "../../../components/form/fields.tsx";

export const noAddress: Address = { street: "", area: "", type: "home", details: "", location: null };

export function AddressFields({ values, field, set }: Fields<Address>): ReactNode {
  const areas = useQuery(areasQuery).data ?? [];
  const listId = useId();
  const unserved = findArea(areas, values.area)?.served === false;

  function changeStreet(street: string): void {
    set("street", street);
    // The customer's pin belongs to the old street, and would send the technician there.
    set("location", null);
  }

  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        {...aboutOthers}
        {...field("street")}
        onChange={changeStreet}
        label={m.booking_street()}
        className="col-span-2"
      />
      <TextField
        {...aboutOthers}
        {...field("details")}
        label={m.panel_address_details()}
        className="col-span-2"
      />
      <TextField
        {...aboutOthers}
        {...field("area")}
        label={m.booking_area()}
        hint={unserved ? m.panel_area_unserved() : undefined}
        list={listId}
      />
      <SelectField
        {...field("type")}
        label={m.booking_address_type()}
        options={addressTypes.map((type) => ({ value: type, label: addressTypeLabels[type]() }))}
      />
      <datalist id={listId}>
        {areas.map((area) => area.served && <option key={area.id} value={areaLabel(area)} />)}
      </datalist>
    </div>
  );
}

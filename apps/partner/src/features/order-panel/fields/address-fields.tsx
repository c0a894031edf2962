import { type Address, addressTypeLabels, addressTypes } from "@hamper/domain/addresses/address";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { findArea } from "@hamper/domain/areas/find-area";
import type { Location } from "@hamper/domain/areas/location";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { deepEqual } from "@tanstack/react-router";
import { type ReactNode, useId, useState } from "react";
import { areasQuery } from "../../../components/areas-query.ts";
import type { Fields } from "../../../components/form/binding.ts";
import { aboutOthers, SelectField, TextField } from "../../../components/form/fields.tsx";
import { PinField } from "./pin-field.tsx";

export const noAddress: Address = { street: "", area: "", type: "home", details: "", location: null };

export function AddressFields({ values, field, set }: Fields<Address>): ReactNode {
  const areas = useQuery(areasQuery).data ?? [];
  const listId = useId();
  const [placedHere, setPlacedHere] = useState<Location | null>(null);
  const [dropped, setDropped] = useState<Location | null>(null);
  const unserved = findArea(areas, values.area)?.served === false;

  function changeStreet(street: string): void {
    set("street", street);
    if (!values.location || deepEqual(values.location, placedHere)) return;
    // An earlier pin belongs to the old street, and would send the technician there.
    setDropped(values.location);
    set("location", null);
  }

  function changePin(pin: Location | null): void {
    setPlacedHere(pin);
    setDropped(null);
    set("location", pin);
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
      <PinField
        {...field("location")}
        onChange={changePin}
        areas={areas}
        areaName={values.area}
        dropped={dropped}
      />
      <datalist id={listId}>
        {areas.map((area) => area.served && <option key={area.id} value={areaLabel(area)} />)}
      </datalist>
    </div>
  );
}

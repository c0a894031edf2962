import {
  type Address,
  type AddressType,
  addressTypeLabels,
  addressTypes,
} from "@hamper/domain/customers/address";
import { m } from "@hamper/messages";
import { BriefcaseBusiness, Hotel, House } from "lucide-react";
import type { ReactNode } from "react";
import { ChoiceGroup } from "./choice-group.tsx";
import { TextField, type TextFieldProps } from "./text-field.tsx";

type Part = "street" | "area" | "details";

type Props = {
  value: Address;
  onChange: (address: Address) => void;
  /** The form's error and blur handler for one part. */
  checks: (part: Part) => Pick<TextFieldProps, "error" | "onBlur">;
};

const icons: Record<AddressType, ReactNode> = {
  home: <House />,
  office: <BriefcaseBusiness />,
  hotel: <Hotel />,
};

export function AddressFields({ value, onChange, checks }: Props): ReactNode {
  const field = (part: Part): Omit<TextFieldProps, "label"> => ({
    name: part,
    value: value[part],
    onChange: (text) => onChange({ ...value, [part]: text }),
    ...checks(part),
  });
  return (
    <>
      <div className="fields">
        <TextField label={m.booking_street()} autoComplete="address-line1" {...field("street")} />
        <TextField label={m.booking_area()} autoComplete="address-level3" optional {...field("area")} />
      </div>
      <ChoiceGroup
        legend={m.booking_address_type()}
        layout="segments"
        value={value.type}
        onChange={(type) => onChange({ ...value, type })}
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
      <TextField
        label={m.booking_address_details()}
        placeholder={m.booking_address_details_example()}
        autoComplete="address-line2"
        optional
        {...field("details")}
      />
    </>
  );
}

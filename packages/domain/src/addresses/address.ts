import { m } from "@hamper/messages";
import * as v from "valibot";
import { isInUae, Location } from "../areas/location.ts";
import { line, maxNameLength, required } from "../input/fields.ts";
import { joinTyped } from "../language/format-list.ts";

export const addressTypes = ["home", "office", "hotel"] as const;
export type AddressType = (typeof addressTypes)[number];

export const addressTypeLabels: Record<AddressType, () => string> = {
  home: m.address_home,
  office: m.address_office,
  hotel: m.address_hotel,
};

export const maxAddressLength = 200;

export const Address = v.object({
  street: required(line(maxAddressLength), m.street_required),
  area: v.nullish(line(maxNameLength), ""),
  type: v.nullish(v.pipe(v.string(), v.toLowerCase(), v.picklist(addressTypes)), "home"),
  details: v.nullish(line(maxAddressLength), ""),
  location: v.nullish(
    v.pipe(
      Location,
      v.check(isInUae, () => m.address_pin_abroad()),
    ),
    null,
  ),
});
export type Address = v.InferOutput<typeof Address>;

/** On one line. An area that the street already names is not said twice. */
export function formatAddress({
  details,
  street,
  area,
}: Pick<Address, "details" | "street" | "area">): string {
  const partsOf = (text: string): string[] => text.split(/[,،]/).map((part) => part.trim());
  const said = partsOf(street.toLowerCase());
  const unsaid = partsOf(area).filter((part) => !said.includes(part.toLowerCase()));
  return joinTyped([...new Set([details, street, ...unsaid])].filter(Boolean));
}

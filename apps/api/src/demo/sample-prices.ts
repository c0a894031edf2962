import { defaultPriceList } from "@hamper/domain/billing/default-billing";
import { rateIdOf } from "@hamper/domain/billing/price-list";
import { defaultServices } from "@hamper/domain/catalogue/default-services";
import { addStarterList } from "@hamper/domain/price-grid/add-starter-list";
import { entriesOf } from "@hamper/domain/price-grid/entries-of";
import { rowsOf } from "@hamper/domain/price-grid/price-row";
import { newToken } from "../platform/secrets/tokens.ts";

const serviceIds = defaultServices.map(({ id }) => id);

/** What the price grid saves once a new partner has added the starter list. */
export const samplePriceList = entriesOf(
  addStarterList(rowsOf(defaultPriceList), serviceIds, newToken).rows,
  defaultPriceList,
);

/** So much of a garment, as a count names it. */
export function garment(serviceId: string, name: string, quantity: number): { id: string; quantity: number } {
  const entry = samplePriceList.find((one) => one.serviceId === serviceId && one.name === name);
  if (!entry) throw new Error(`The starter list has no ${name} under ${serviceId}`);
  return { id: rateIdOf(entry), quantity };
}

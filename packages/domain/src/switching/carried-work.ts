import { m } from "@hamper/messages";
import { offersOf } from "../catalogue/offer.ts";
import { orderServices } from "../catalogue/ordered-service.ts";
import type { Service } from "../catalogue/service.ts";
import { excerpt } from "../importing/sheet.ts";
import { maxNameLength } from "../input/fields.ts";
import type { Order } from "../orders/order.ts";
import { Refusal } from "../refusal.ts";
import type { Particulars } from "./old-order.ts";

/** Free words stand among the order's services, so that every list, tag and search has them. No slug has a colon. */
export const describedId = "old:description";

/** The old system's total is one item, which Itemise can change or replace. With no total, there is no bill yet. */
export function carriedWork(
  { serviceIds = [], description, totalFils }: Particulars,
  catalogue: Service[],
  held: Order["services"],
): Pick<Order, "services" | "items" | "billed"> {
  // A service that the order already holds keeps its rates, even if it is no longer offered.
  const offers = [...held.filter(({ id }) => id !== describedId), ...offersOf(catalogue, "seven-step")];
  const stray = serviceIds.find((id) => !offers.some((offer) => offer.id === id));
  if (stray !== undefined)
    throw new Refusal("invalid", m.switch_service_unknown({ id: stray }), "serviceIds");
  const described = description ? [{ id: describedId, name: description }] : [];
  const services = orderServices([...described, ...serviceIds.map((id) => ({ id }))], offers);
  if (services.length === 0) throw new Refusal("invalid", m.switch_work_needed(), "description");
  if (totalFils === null || totalFils === undefined) return { services, items: [], billed: false };

  const name = excerpt(description || services.map((service) => service.name).join(", "), maxNameLength - 1);
  const item = { id: "", name, nameAr: "", priceFils: totalFils, byWeight: null, quantity: 1, note: "" };
  return { services, items: [item], billed: true };
}

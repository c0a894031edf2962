import { m } from "@hamper/messages";
import { isCounted } from "../orders/itemise.ts";
import type { Order } from "../orders/order.ts";
import { stagesBetween } from "../orders/stages.ts";
import { withoutTypedNames } from "./typed-names.ts";

/** The laundry still has to reach this customer, or holds their things. */
export function isUnfinished({ stage, flags }: Order): boolean {
  return stagesBetween("new", "pending_confirmation").includes(stage) || flags.includes("items_to_return");
}

type PersonalParts = Pick<
  Order,
  "ticket" | "contact" | "address" | "deliveryAddress" | "quote" | "services" | "items" | "discount" | "lines"
>;

/** Amounts, listed services and times stay. So does a billed company's name and TRN, which its tax invoice needs. */
export function withoutPersonalData(order: Order): PersonalParts {
  const { contact, discount } = order;
  const { services, items, lines, quote } = withoutTypedNames(order);
  const company = isCounted(order) ? contact.company : null;
  return {
    contact: {
      firstName: m.privacy_erased_name(),
      lastName: "",
      phoneNumber: "",
      email: "",
      comments: "",
      company,
    },
    address: null,
    deliveryAddress: null,
    ticket: "",
    services,
    quote: quote && { ...quote, note: "" },
    items: items.map((item) => ({ ...item, note: "" })),
    lines: lines.map((line) => ({ ...line, note: "" })),
    discount: discount && { ...discount, reason: "" },
  };
}

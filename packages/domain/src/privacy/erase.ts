import { m } from "@hamper/messages";
import type { Order } from "../orders/order.ts";
import { stagesBetween } from "../orders/stages.ts";

/** The laundry still has to reach this customer, or holds their things. */
export function isUnfinished({ stage, flags }: Order): boolean {
  return stagesBetween("new", "pending_confirmation").includes(stage) || flags.includes("items_to_return");
}

type PersonalParts = Pick<Order, "contact" | "address" | "quote" | "items" | "discount">;

/** Amounts, services and times stay. So does a billed company's name and TRN, which its tax invoice needs. */
export function withoutPersonalData({ contact, quote, items, discount, billed }: Order): PersonalParts {
  const company = billed ? contact.company : null;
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
    quote: quote && { ...quote, note: "" },
    items: items.map((item) => ({ ...item, note: "" })),
    discount: discount && { ...discount, reason: "" },
  };
}

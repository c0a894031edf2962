import { FullCustomerDetails } from "@hamper/domain/customers/contact";
import { problemsOf } from "@hamper/domain/input/parse-input";
import { m } from "@hamper/messages";
import { addressProblems, useAreas } from "../address/areas.ts";
import { askAboveProblems } from "../checkout/ask-above.tsx";
import { useDraft } from "../draft.ts";
import type { Step } from "./progress.ts";

/** What stands between the draft and an order: for each step, the problem of each field. */
export function useProblems(): Record<Step, Record<string, string>> {
  const { address, pickup, delivery, services, contact, askAbove } = useDraft();
  // The instructions for the driver travel as the customer's comments.
  const { comments, ...contactProblems } = problemsOf(FullCustomerDetails, contact);
  return {
    address: addressProblems(address, useAreas()),
    schedule: {
      ...(!pickup.time && { pickup: m.five_collection_required() }),
      ...(pickup.time && !delivery.time && { delivery: m.five_delivery_required() }),
      ...(comments && { comments }),
    },
    services: services.length === 0 ? { services: m.services_required() } : {},
    contact: contactProblems,
    payment: askAboveProblems(askAbove),
  };
}

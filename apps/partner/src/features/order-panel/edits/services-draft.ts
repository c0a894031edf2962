import { addedServices } from "@hamper/domain/billing/added-services";
import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { linesOnShow } from "@hamper/domain/orders/accept-quote";
import type { ActionInput } from "@hamper/domain/orders/action";
import type { Stage } from "@hamper/domain/orders/stages";
import type { BillLine } from "@hamper/domain/pricing/bill-line";
import { itemsKept } from "@hamper/domain/pricing/customer-count";
import { repriced, type Terms } from "@hamper/domain/pricing/price-bill";
import type { AddedService } from "@hamper/domain/pricing/quote";
import { sumOfLines } from "@hamper/domain/pricing/totals";

export type ServicesDraft = { selectedServices: string[]; addedServices: AddedService[] };

type EditedBill = { services: Terms["services"]; added: AddedService[]; lines: BillLine[] };

/** What is booked, at the rates that it had, and then whatever else is on offer. */
export function choicesOf({ priced: { services }, rates }: Worksheet): Terms["services"] {
  const others = rates.filter(
    ({ id, serviceId }) => id === serviceId && !services.some((one) => one.id === id),
  );
  // How long a service takes has no bearing on its price.
  return [...services, ...others.map((rate) => ({ ...rate, turnaroundDays: 0 }))];
}

/** The bill as the server will price it. A service that is no longer offered is left out. */
export function editedBill(draft: ServicesDraft, worksheet: Worksheet, stage: Stage): EditedBill {
  const { priced } = worksheet;
  const choices = choicesOf(worksheet);
  const services = draft.selectedServices.flatMap((id) => choices.filter((choice) => choice.id === id));
  const added = addedServices(priced, services, draft.addedServices);
  const quote = priced.quote && { ...priced.quote, added };
  const items = itemsKept(priced, services);
  return { services, added, lines: linesOnShow(repriced({ ...priced, services, items, quote, stage })) };
}

export function servicesRequest(
  draft: ServicesDraft,
  was: ServicesDraft,
  worksheet: Worksheet,
  stage: Stage,
): ActionInput {
  const { services, added, lines } = editedBill(draft, worksheet, stage);
  return {
    action: "edit",
    selectedServices: services.map(({ id }) => ({ id })),
    was: { selectedServices: was.selectedServices.map((id) => ({ id })) },
    addedServices: added,
    expectedTotalFils: sumOfLines(lines),
  };
}

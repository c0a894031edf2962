import { addedServices } from "@hamper/domain/billing/added-services";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { AddedService } from "@hamper/domain/pricing/quote";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { AddedServicesField } from "../../../components/orders/added-services-field.tsx";
import { Loaded } from "../../../components/states.tsx";
import { ServiceFields } from "../fields/service-fields.tsx";
import { offersQuery } from "../queries.ts";
import { type EditProps, useEditForm } from "./use-edit-form.ts";

type Values = { selectedServices: string[]; addedServices: AddedService[] };

export function ServicesDialog(props: EditProps): ReactNode {
  const { services, flow, quote } = props.order;
  const offers = useQuery(offersQuery(flow));
  const booked = services.map(({ price, ...service }) => ({ ...service, priceFils: toFils(price) }));
  const choices = [
    ...booked,
    ...(offers.data ?? [])
      .filter((offer) => !booked.some(({ id }) => id === offer.id))
      .map((offer) => ({ ...offer, name: nameIn(offer) })),
  ];

  const said = quote && { added: quote.added.map(({ id, on_top: onTop }) => ({ id, onTop })) };
  const addedBy = (values: Values): AddedService[] =>
    addedServices(
      { quote: said, services, items: [] },
      values.selectedServices.map((id) => ({ id })),
      values.addedServices,
    );

  const form = useEditForm<Values>(props, {
    initial: { selectedServices: services.map(({ id }) => id), addedServices: [] },
    toRequest: (values) => ({
      action: "edit",
      selectedServices: values.selectedServices.map((id) => ({ id })),
      addedServices: addedBy(values),
    }),
  });
  return (
    <FormDialog
      form={form}
      title={m.panel_edit_services()}
      description={
        quote
          ? m.quote_edit_services({ amount: formatAed(toFils(quote.amount)) })
          : m.panel_edit_services_rates()
      }
      submitLabel={m.action_save()}
      onClose={props.onClose}
    >
      <Loaded query={offers}>
        {() => <ServiceFields {...form.field("selectedServices")} choices={choices} />}
      </Loaded>
      <AddedServicesField
        {...form.field("addedServices")}
        added={addedBy(form.values)}
        nameOf={(id) => choices.find((choice) => choice.id === id)?.name ?? id}
      />
    </FormDialog>
  );
}

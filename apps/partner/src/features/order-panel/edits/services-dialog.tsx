import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { worksheetQuery } from "../../../components/orders/actions/itemise/worksheet-query.ts";
import { AddedServicesField } from "../../../components/orders/added-services-field.tsx";
import { BillPreview } from "../../../components/orders/bill-preview.tsx";
import { Loaded } from "../../../components/states.tsx";
import { ServiceFields } from "../fields/service-fields.tsx";
import { totalLabel } from "../total-label.ts";
import { choicesOf, editedBill, type ServicesDraft, servicesRequest } from "./services-draft.ts";
import { type EditProps, useEditForm } from "./use-edit-form.ts";

export function ServicesDialog(props: EditProps): ReactNode {
  const { id, stage, services, quote } = props.order;
  const query = useQuery(worksheetQuery(id));
  const form = useEditForm<ServicesDraft>(props, {
    name: "services",
    saved: { selectedServices: services.map(({ id }) => id), addedServices: [] },
    toRequest: (draft, was) =>
      query.data ? servicesRequest(draft, was, query.data, stage) : { action: "edit" },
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
      <Loaded query={query}>
        {(worksheet) => {
          const choices = choicesOf(worksheet).map((choice) => ({ ...choice, name: nameIn(choice) }));
          const { added, lines } = editedBill(form.values, worksheet, stage);
          return (
            <>
              <ServiceFields {...form.field("selectedServices")} choices={choices} />
              <AddedServicesField
                {...form.field("addedServices")}
                added={added}
                nameOf={(id) => choices.find((choice) => choice.id === id)?.name ?? id}
              />
              <BillPreview lines={lines} totalLabel={totalLabel(props.order)} />
            </>
          );
        }}
      </Loaded>
    </FormDialog>
  );
}

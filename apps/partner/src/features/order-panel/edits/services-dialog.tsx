import { toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { Loaded } from "../../../components/states.tsx";
import { ServiceFields } from "../fields/service-fields.tsx";
import { offersQuery } from "../queries.ts";
import { type EditProps, useEditForm } from "./use-edit-form.ts";

export function ServicesDialog(props: EditProps): ReactNode {
  const { services, flow } = props.order;
  const offers = useQuery(offersQuery(flow));
  const form = useEditForm(props, {
    initial: { selectedServices: services.map(({ id }) => id) },
    toRequest: ({ selectedServices }) => ({
      action: "edit",
      selectedServices: selectedServices.map((id) => ({ id })),
    }),
  });
  const booked = services.map(({ price, ...service }) => ({ ...service, priceFils: toFils(price) }));
  return (
    <FormDialog
      form={form}
      title={m.panel_edit_services()}
      description={m.panel_edit_services_rates()}
      submitLabel={m.action_save()}
      onClose={props.onClose}
    >
      <Loaded query={offers}>
        {(all) => (
          <ServiceFields
            {...form.field("selectedServices")}
            choices={[...booked, ...all.filter((offer) => !booked.some(({ id }) => id === offer.id))]}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}

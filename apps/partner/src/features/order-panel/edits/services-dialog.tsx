import { toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Loaded } from "../../../components/states.tsx";
import { ServiceFields } from "../fields/service-fields.tsx";
import { offersQuery } from "../queries.ts";
import { EditDialog, type EditProps } from "./edit-dialog.tsx";

export function ServicesDialog(props: EditProps): ReactNode {
  const { services, flow } = props.order;
  const offers = useQuery(offersQuery(flow));
  const [ids, setIds] = useState(services.map(({ id }) => id));
  const booked = services.map(({ price, ...service }) => ({ ...service, priceFils: toFils(price) }));
  return (
    <EditDialog
      {...props}
      title={m.panel_edit_services()}
      description={m.panel_edit_services_rates()}
      action={{ action: "edit", selectedServices: ids.map((id) => ({ id })) }}
    >
      <Loaded query={offers}>
        {(all) => (
          <ServiceFields
            choices={[...booked, ...all.filter((offer) => !booked.some(({ id }) => id === offer.id))]}
            value={ids}
            onChange={setIds}
          />
        )}
      </Loaded>
    </EditDialog>
  );
}

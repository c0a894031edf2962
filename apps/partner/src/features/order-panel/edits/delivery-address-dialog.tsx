import type { Address } from "@hamper/domain/addresses/address";
import { changesFrom } from "@hamper/domain/merging/changes";
import { shownSlot } from "@hamper/domain/orders/shown-slot";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Checkbox } from "../../../components/checkbox.tsx";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { AddressFields, noAddress } from "../fields/address-fields.tsx";
import { ZoneDaysNote } from "../fields/zone-notes.tsx";
import { type EditProps, useEditForm } from "./use-edit-form.ts";

type Values = { elsewhere: boolean; deliveryAddress: Address };

export function DeliveryAddressDialog(props: EditProps): ReactNode {
  const { order } = props;
  const form = useEditForm<Values>(props, {
    name: "delivery-address",
    saved: { elsewhere: true, deliveryAddress: order.delivery_address ?? noAddress },
    toRequest: ({ elsewhere, deliveryAddress }, { deliveryAddress: before }) => {
      const { was: _, ...changes } = changesFrom(deliveryAddress, before);
      return {
        action: "edit",
        deliveryAddress: elsewhere ? changes : null,
        was: { deliveryAddress: before.street ? before : null },
      };
    },
  });
  const { elsewhere, deliveryAddress } = form.values;
  return (
    <FormDialog
      long
      form={form}
      title={m.address_of_delivery()}
      description={m.address_delivery_keeps_price()}
      submitLabel={m.action_save()}
      onClose={props.onClose}
    >
      {(order.delivery_address || !elsewhere) && (
        <Checkbox
          label={m.address_deliver_elsewhere()}
          checked={elsewhere}
          onChange={({ target }) => form.set("elsewhere", target.checked)}
        />
      )}
      {elsewhere ? (
        <AddressFields {...form.within("deliveryAddress")} />
      ) : (
        <p className="text-muted">{m.address_deliver_back()}</p>
      )}
      <ZoneDaysNote
        place={{ area: elsewhere ? deliveryAddress.area : order.address?.area }}
        chosen={[shownSlot(order, "delivery")]}
      />
    </FormDialog>
  );
}

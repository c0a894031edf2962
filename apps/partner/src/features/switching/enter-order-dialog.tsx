import { areaLabel } from "@hamper/domain/areas/area-label";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { OldOrder } from "@hamper/domain/switching/old-order";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import * as v from "valibot";
import { useMay } from "../../account/queries.ts";
import { api } from "../../api.ts";
import { areasQuery } from "../../components/areas-query.ts";
import { aboutOthers, TextField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { refreshOrders } from "../../components/orders/queries.ts";
import { toast } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";
import { type TypedParticulars, typedAmounts } from "./particulars.ts";
import { PaidField, ProgressFields, TicketField, TotalField, WorkFields } from "./particulars-fields.tsx";

type Values = TypedParticulars & {
  customerDetails: { firstName: string; phoneNumber: string };
  address: { street: string; area: string };
};

const TypedOrder = v.object({ ...OldOrder.entries, ...typedAmounts });

/** It stays open after each order, since there is a rail of them to type. */
export function EnterOrderDialog({ onClose }: { onClose: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const mayWithdraw = useMay()("books");
  const areas = useQuery(areasQuery).data ?? [];
  const listId = useId();
  const form = useForm({
    draft: "carry-over",
    initial: blank(),
    schema: TypedOrder,
    resetOnSuccess: true,
    toRequest: ({ address, receivedDate, promisedDate, ...values }) => ({
      ...values,
      receivedDate: receivedDate || undefined,
      promisedDate: promisedDate || undefined,
      address: !values.collects && (address.street || address.area) ? address : null,
    }),
    async onSubmit(_, { parsed, key }): Promise<void> {
      tell(await api("POST /api/orders/carry-over", { body: { ...parsed, key } }));
      form.element.current?.querySelector("input")?.focus();
    },
  });
  const { field } = form;

  function tell({ id, ref_no: reference }: OrderView): void {
    void refreshOrders(queryClient);
    const withdraw = (key: string): Promise<unknown> =>
      api("POST /api/orders/:id/withdraw", { params: { id }, body: {}, key }).then(() =>
        refreshOrders(queryClient),
      );
    if (mayWithdraw) offerUndo(m.switch_entered({ reference }), withdraw, { subject: "carry-over" });
    else toast.success(m.switch_entered({ reference }));
  }

  return (
    <FormDialog
      long
      wide
      form={form}
      title={m.switch_enter_title()}
      description={m.switch_enter_about()}
      submitLabel={m.switch_enter_save()}
      closeLabel={m.close()}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <TicketField field={field} autoFocus />
        <TextField
          {...aboutOthers}
          {...field("customerDetails.phoneNumber")}
          label={m.panel_phone()}
          hint={m.switch_phone_hint()}
          type="tel"
        />
        <TextField
          {...aboutOthers}
          {...field("customerDetails.firstName")}
          label={m.switch_customer()}
          className="col-span-2"
        />
        <WorkFields field={field} />
        <TotalField field={field} />
        <PaidField field={field} />
        <ProgressFields field={field} />
        {!form.values.collects && (
          <>
            <TextField {...aboutOthers} {...field("address.street")} label={m.booking_street()} />
            <TextField {...aboutOthers} {...field("address.area")} label={m.booking_area()} list={listId} />
            <datalist id={listId}>
              {areas.map((area) => area.served && <option key={area.id} value={areaLabel(area)} />)}
            </datalist>
          </>
        )}
      </div>
    </FormDialog>
  );
}

function blank(): Values {
  return {
    ...{ ticket: "", description: "", serviceIds: [], totalFils: "", paidFils: "" },
    ...{
      receivedDate: dubaiDate(new Date()),
      promisedDate: "",
      promisedTime: "",
      stage: "received",
      collects: true,
    },
    customerDetails: { firstName: "", phoneNumber: "" },
    address: { street: "", area: "" },
  };
}

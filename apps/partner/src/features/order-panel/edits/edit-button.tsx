import type { OrderView } from "@hamper/domain/orders/order-view";
import { isClosed } from "@hamper/domain/orders/stages";
import { m } from "@hamper/messages";
import { type ComponentType, type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "../../../components/button.tsx";
import type { EditProps } from "./use-edit-form.ts";

type Props = ButtonProps & { order: OrderView; dialog: ComponentType<EditProps>; evenIfClosed?: boolean };

/** A section's button and the dialog that it opens. A closed order usually has neither. */
export function EditButton({
  order,
  dialog: Dialog,
  evenIfClosed,
  children = m.edit(),
  ...button
}: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {(evenIfClosed || !isClosed(order.stage)) && (
        <Button size="sm" className="-my-1" onClick={() => setOpen(true)} {...button}>
          {children}
        </Button>
      )}
      {open && <Dialog order={order} onClose={() => setOpen(false)} />}
    </>
  );
}

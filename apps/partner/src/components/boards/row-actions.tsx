import { canItemise } from "@hamper/domain/orders/itemise";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { ChevronDown, Ellipsis, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../menu.tsx";
import { type Step, stepLabels } from "../orders/actions/step.ts";
import type { Steps } from "../orders/actions/use-steps.tsx";
import { TakeBackItem } from "../orders/take-back-item.tsx";
import type { Offer } from "./offers.ts";

type Props = { order: OrderView; offer: Offer; steps: Steps };

const endings: Step[] = ["reject", "decline_quote", "cancel"];

export function RowActions({
  order,
  offer: { main, canReject, others, menuLabel },
  steps,
}: Props): ReactNode {
  const busy = steps.busyId === order.id;
  const menuButton = menuLabel ? (
    <Button size="sm" busy={busy}>
      {menuLabel}
      <ChevronDown />
    </Button>
  ) : (
    <IconButton size="sm" icon={Ellipsis} label={m.action_more({ reference: order.ref_no })} />
  );
  return (
    <div className="flex items-center justify-end gap-2 md:gap-0.5">
      {main && (
        <Button
          size="sm"
          busy={busy}
          className="@max-[56rem]:h-auto! @max-[56rem]:min-h-7 @max-[56rem]:w-max @max-[56rem]:max-w-28 @max-[56rem]:whitespace-normal! md:me-0.5"
          // By a double click's second press, the button may be the next step's, or the next row's.
          onClick={({ detail }) => detail < 2 && steps.start(order, main.step)}
        >
          {main.label}
        </Button>
      )}
      {canReject && (
        <IconButton
          size="sm"
          icon={X}
          label={m.action_reject()}
          onClick={() => steps.start(order, "reject")}
        />
      )}
      <Menu trigger={menuButton}>
        {others.length > 0 && canItemise(order.stage) && (
          <MenuItem onSelect={() => steps.itemise(order)}>{m.itemise_open()}</MenuItem>
        )}
        {others.map((step) => (
          <MenuItem key={step} danger={endings.includes(step)} onSelect={() => steps.start(order, step)}>
            {menuItemLabel(order, step)}
          </MenuItem>
        ))}
        {others.length > 0 && <MenuSeparator />}
        <TakeBackItem order={order} />
      </Menu>
    </div>
  );
}

function menuItemLabel(order: OrderView, step: Step): string {
  const reassigns =
    (step === "assign_pickup" && order.pickup_leg.technician) ||
    (step === "assign_delivery" && order.delivery_leg.technician);
  return reassigns ? m.action_reassign() : stepLabels[step]();
}

import { type Flag, flagLabels, flagsToShow, raisedFlags } from "@hamper/domain/orders/flags";
import { isShownCounted } from "@hamper/domain/orders/itemise";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { Flag as FlagIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { ItemiseDialog } from "../../components/orders/actions/itemise/itemise-dialog.tsx";
import { useClaims } from "../claims/queries.ts";
import { BillAnswer } from "./bill-answer.tsx";
import { EditButton } from "./edits/edit-button.tsx";
import { FarPinButton } from "./edits/far-pin-button.tsx";
import { ServicesDialog } from "./edits/services-dialog.tsx";
import { PossibleOriginals } from "./possible-originals.tsx";
import { RefundAdvice } from "./refund-advice.tsx";
import { useQuickAction } from "./use-quick-action.ts";

const advice: Partial<Record<Flag, () => string>> = {
  unverified: m.panel_advice_unverified,
  address_needed: m.panel_advice_address_needed,
  unknown_service: m.panel_advice_unknown_service,
  short_turnaround: m.panel_advice_short_turnaround,
  added_after_quote: m.panel_advice_added_after_quote,
  awaiting_approval: m.panel_advice_awaiting_approval,
  bill_refused: m.panel_advice_bill_refused,
  bill_needed: m.switch_itemise_first,
  needs_rescheduling: m.panel_advice_needs_rescheduling,
  pin_far: m.panel_advice_pin_far,
  bag_count_differs: m.panel_advice_bag_count_differs,
  items_to_return: m.panel_advice_items_to_return,
  driver_conflict: m.panel_advice_driver_conflict,
  no_longer_offered: m.panel_advice_no_longer_offered,
  possible_duplicate: m.panel_advice_possible_duplicate,
};

/** Each flag, with what to do about it. */
export function OrderFlags({ order }: { order: OrderView }): ReactNode {
  const act = useQuickAction(order);
  // An open claim stands in its flag's place, and in that of a refund which it explains.
  const open = useClaims({ orderId: order.id }).filter(({ status }) => status === "open");
  const isShownByClaim = (flag: Flag): boolean =>
    open.some(({ effect }) => flag === "driver_conflict" || (flag === "refund_due" && effect?.recordedTwice));
  const flags = flagsToShow(order.flags).filter((flag) => !isShownByClaim(flag));
  if (flags.length === 0) return null;
  return (
    <ul aria-label={m.panel_flags()} className="grid gap-2">
      {flags.map((flag) => {
        const raised = raisedFlags.find((other) => other === flag);
        return (
          <li
            key={flag}
            className="flex flex-wrap justify-end gap-2.5 rounded-sm bg-warning-soft px-3 py-2 text-warning"
          >
            <FlagIcon className="mt-0.5" />
            <div className="min-w-0 flex-1 basis-44">
              <p className="font-medium">{flagLabels[flag]()}</p>
              <p className="text-xs">{advice[flag]?.()}</p>
              {(flag === "awaiting_approval" || flag === "bill_refused") && <BillAnswer order={order} />}
              {flag === "refund_due" && <RefundAdvice order={order} />}
              {flag === "possible_duplicate" && <PossibleOriginals order={order} />}
            </div>
            {flag === "added_after_quote" && (
              <EditButton
                order={order}
                className="self-center"
                dialog={isShownCounted(order) ? ItemiseDialog : ServicesDialog}
              >
                {m.quote_decide()}
              </EditButton>
            )}
            {flag === "pin_far" && <FarPinButton order={order} />}
            {raised && (
              <Button
                size="sm"
                className="self-center"
                onClick={() =>
                  act({
                    action: { action: "clear_flag", flag: raised },
                    done: m.panel_flag_cleared({ reference: order.ref_no }),
                  })
                }
              >
                {m.panel_clear_flag()}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

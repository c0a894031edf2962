import { formatAed, toFils } from "@hamper/domain/money/fils";
import { canItemise, isShownCounted } from "@hamper/domain/orders/itemise";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { shownSpeed, shownSpeedTerms } from "@hamper/domain/orders/shown-speed";
import { shownFreeDeliveryNote } from "@hamper/domain/pricing/free-delivery";
import { m } from "@hamper/messages";
import { Scale } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { ItemiseDialog } from "../../components/orders/actions/itemise/itemise-dialog.tsx";
import { BillLines } from "../../components/orders/bill-lines.tsx";
import { Section } from "../../components/section.tsx";
import { PaymentsSection } from "../billing/payments-section.tsx";
import { CardSection } from "../cards/card-section.tsx";
import { describeSurcharge } from "./describe-surcharge.ts";
import { EditButton } from "./edits/edit-button.tsx";
import { ServicesDialog } from "./edits/services-dialog.tsx";
import { TermsLink } from "./terms-link.tsx";
import { totalLabel } from "./total-label.ts";

export function BillSection({ order }: { order: OrderView }): ReactNode {
  const { quote, ask_above: askAbove, total_is_estimate: estimate } = order;
  const offer = quote?.offer;
  const free = shownFreeDeliveryNote(order, offer ?? order);
  const surcharge = describeSurcharge(shownSpeed(order), shownSpeedTerms(order));
  const [itemising, setItemising] = useState(false);
  const actions = (
    <div className="flex items-center gap-1">
      {!isShownCounted(order) && (
        <EditButton order={order} dialog={ServicesDialog} aria-label={m.panel_edit_services()} />
      )}
      {canItemise(order.stage) && (
        <Button size="sm" icon={Scale} onClick={() => setItemising(true)}>
          {m.itemise_open()}
        </Button>
      )}
    </div>
  );

  return (
    <>
      <Section title={m.services()} actions={actions}>
        {order.counted_by_customer && (
          <p className="text-muted text-xs">
            {isShownCounted(order) ? m.count_by_customer_billed() : m.count_by_customer()}
          </p>
        )}
        <BillLines
          lines={(offer ?? order).lines}
          totalLabel={totalLabel(order)}
          totalAed={offer?.total ?? order.total_amount}
        />
        {free && <p className="text-muted text-xs">{free}</p>}
        {estimate && !offer && surcharge && <p className="text-muted text-xs">{surcharge}</p>}
        {askAbove !== null && (
          <p className="text-muted text-xs">
            {m.bill_asks_above({ amount: formatAed(toFils(askAbove)) })} {describeApproval(order)}
          </p>
        )}
        {order.terms_version && <TermsLink version={order.terms_version} />}
        {itemising && <ItemiseDialog order={order} onClose={() => setItemising(false)} />}
      </Section>
      <PaymentsSection order={order} />
      <CardSection order={order} />
    </>
  );
}

function describeApproval({ approved_amount: approved, total_amount: total }: OrderView): string {
  if (approved === null) return "";
  return approved === total
    ? m.bill_is_approved()
    : m.bill_approved_earlier({ amount: formatAed(toFils(approved)) });
}

import { toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { expressPercent } from "@hamper/domain/pricing/totals";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Amount } from "../../components/orders/cells.tsx";
import { Section } from "../../components/section.tsx";
import { EditButton } from "./edits/edit-button.tsx";
import { ServicesDialog } from "./edits/services-dialog.tsx";

export function BillSection({ order }: { order: OrderView }): ReactNode {
  const { services, quote, amounts, total_is_estimate: estimate } = order;
  const workFils = quote?.accepted
    ? toFils(quote.amount)
    : services.reduce((sum, { price }) => sum + toFils(price), 0);
  const extras = [
    { label: m.panel_minimum_top_up(), aed: (toFils(amounts.services) - workFils) / 100 },
    { label: m.panel_express(), aed: amounts.express },
    { label: m.panel_tip(), aed: amounts.tip },
    { label: m.panel_delivery_fee(), aed: amounts.delivery_fee },
  ].filter(({ aed }) => aed > 0);

  return (
    <Section
      title={m.panel_services()}
      actions={
        estimate && <EditButton order={order} dialog={ServicesDialog} aria-label={m.panel_edit_services()} />
      }
    >
      <dl className="grid gap-2">
        {services.map(({ id, name, price }) => (
          <Line
            key={id}
            label={name}
            aed={price}
            className={quote?.accepted ? "text-muted [&>dd]:line-through" : ""}
          />
        ))}
        {quote?.accepted && <Line label={m.panel_quote_accepted()} aed={quote.amount} />}
        {extras.map((extra) => (
          <Line key={extra.label} {...extra} />
        ))}
        <Line
          label={estimate ? m.panel_estimated_total() : m.jobs_total()}
          aed={order.total_amount}
          className="border-t pt-2 font-semibold"
        />
        {!estimate && <Line label={m.panel_balance_due()} aed={order.balance_due} className="text-muted" />}
        {quote && !quote.accepted && (
          <Line label={m.status_quote_sent()} aed={quote.amount} className="text-muted" />
        )}
      </dl>
      {estimate && order.express && (
        <p className="text-muted text-xs">{m.panel_express_note({ percent: expressPercent })}</p>
      )}
    </Section>
  );
}

function Line({ label, aed, className = "" }: { label: string; aed: number; className?: string }): ReactNode {
  return (
    <div className={`flex justify-between gap-4 ${className}`}>
      <dt className="wrap-anywhere">{label}</dt>
      <dd>
        <Amount aed={aed} />
      </dd>
    </div>
  );
}

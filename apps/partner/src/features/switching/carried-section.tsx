import { formatAed } from "@hamper/domain/money/fils";
import type { HistoryEntry } from "@hamper/domain/orders/history";
import { latestMove } from "@hamper/domain/orders/moves";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { netPaidFils } from "@hamper/domain/payments/payment";
import { describeDate } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useMay } from "../../account/queries.ts";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { refreshOrders } from "../../components/orders/queries.ts";
import { Fact, Facts, Section } from "../../components/section.tsx";
import { statementQuery } from "../billing/queries.ts";
import { MendDialog } from "./mend-dialog.tsx";

type Props = { order: OrderView; history: HistoryEntry[] };

/** What was entered of an order that was already in the shop, and the ways to put it right. */
export function CarriedSection({ order, history }: Props): ReactNode {
  const queryClient = useQueryClient();
  const mayWithdraw = useMay()("books") && !isHandedOver(order.stage);
  const entries = useQuery(statementQuery(order.id)).data?.entries;
  const [open, setOpen] = useState<"mend" | "withdraw">();
  const close = (): void => setOpen(undefined);
  const isWithdrawn = history.some(({ event }) => event === "withdraw");
  const paidFils = netPaidFils(entries ?? [], "opening_balance");

  async function withdraw(_: string, key: string): Promise<void> {
    await api("POST /api/orders/:id/withdraw", { params: { id: order.id }, body: {}, key });
    await refreshOrders(queryClient);
  }

  const actions = entries && !isWithdrawn && order.customer_phone && (
    <div className="-my-1 flex gap-1">
      <Button
        size="sm"
        aria-label={m.switch_mend_title({ reference: order.ref_no })}
        onClick={() => setOpen("mend")}
      >
        {m.edit()}
      </Button>
      {mayWithdraw && (
        <Button size="sm" onClick={() => setOpen("withdraw")}>
          {m.switch_withdraw()}
        </Button>
      )}
    </div>
  );
  return (
    <Section title={m.switch_section()} actions={actions}>
      <Facts>
        <Fact label={m.switch_ticket_short()}>{order.ticket && <bdi>{order.ticket}</bdi>}</Fact>
        <Fact label={m.switch_received()}>{describeDate(order.pickup_date)}</Fact>
        <Fact label={m.switch_column_paid()}>{paidFils > 0 && formatAed(paidFils)}</Fact>
      </Facts>
      {isWithdrawn && <p className="text-muted">{m.switch_history_withdrawn()}</p>}
      {open === "mend" && (
        <MendDialog
          order={order}
          paidFils={paidFils}
          hasMoved={latestMove(history) !== undefined}
          onClose={close}
        />
      )}
      {open === "withdraw" && (
        <ConfirmDialog
          danger
          title={m.switch_withdraw_title({ reference: order.ref_no })}
          description={m.switch_withdraw_effect()}
          confirmLabel={m.switch_withdraw()}
          onConfirm={withdraw}
          onClose={close}
        />
      )}
    </Section>
  );
}

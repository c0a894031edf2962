import type { ChannelStatement } from "@hamper/domain/channel-money/statement";
import { formatNumber } from "@hamper/domain/language/format-number";
import { formatAed, toAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { AmountLine } from "../../../components/orders/amount-line.tsx";
import { Loaded } from "../../../components/states.tsx";
import { DealingsList } from "./dealings-list.tsx";
import { PayoutDialog } from "./payout-dialog.tsx";
import { dealingsQuery } from "./queries.ts";
import { RateDialog } from "./rate-dialog.tsx";

export function StatementCard({ statement }: { statement: ChannelStatement }): ReactNode {
  const { channel, commissionPercent: percent, owedFils } = statement;
  const titleId = useId();
  const dealings = useQuery(dealingsQuery(channel.id));
  const [open, setOpen] = useState<"payout" | "rate">();
  const onClose = (): void => setOpen(undefined);
  return (
    <section aria-labelledby={titleId} className="card min-w-0 divide-y">
      <div className="flex justify-between gap-4 p-4">
        <div className="min-w-0">
          <h2 id={titleId} className="wrap-anywhere font-semibold text-base">
            <bdi>{channel.name}</bdi>
          </h2>
          <p className="text-muted text-xs">
            {percent > 0 ? m.channel_rate_is({ percent }) : m.channel_rate_none()}
          </p>
        </div>
        <p className="grid shrink-0 content-start text-end">
          <span className="font-semibold text-base tabular-nums">{formatAed(Math.abs(owedFils))}</span>
          <span className="text-muted text-xs">
            {owedFils < 0 ? m.channel_owed_now() : m.channel_owes_now()}
          </span>
        </p>
      </div>
      <dl className="grid gap-2 p-4">
        <div className="flex justify-between gap-4">
          <dt>{m.channel_delivered()}</dt>
          <dd className="tabular-nums">{formatNumber(statement.delivered)}</dd>
        </div>
        <AmountLine
          label={m.channel_sales()}
          note={m.channel_sales_hint()}
          aed={toAed(statement.salesFils)}
        />
      </dl>
      <dl className="grid gap-2 p-4">
        <AmountLine label={m.channel_opening()} aed={toAed(statement.openingFils)} />
        <AmountLine label={m.channel_taken()} aed={toAed(statement.takenFils)} />
        <AmountLine label={m.channel_commission()} aed={toAed(0 - statement.commissionFils)} />
        <AmountLine label={m.channel_received()} aed={toAed(0 - statement.receivedFils)} />
        <AmountLine total label={m.channel_closing()} aed={toAed(statement.closingFils)} />
      </dl>
      <Loaded query={dealings}>
        {(data) => (
          <>
            <div className="flex flex-wrap gap-2 p-4">
              <Button variant="primary" onClick={() => setOpen("payout")}>
                {m.channel_payout_record()}
              </Button>
              <Button onClick={() => setOpen("rate")}>{m.channel_rate_set()}</Button>
            </div>
            <DealingsList channelId={channel.id} dealings={data} />
            {open === "payout" && <PayoutDialog statement={statement} dealings={data} onClose={onClose} />}
            {open === "rate" && <RateDialog statement={statement} dealings={data} onClose={onClose} />}
          </>
        )}
      </Loaded>
    </section>
  );
}

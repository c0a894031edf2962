import type { Dealings, Payout } from "@hamper/domain/channel-money/payout";
import { formatAed, toAed } from "@hamper/domain/money/fils";
import { describeDate } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../../../api.ts";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { AmountLine } from "../../../components/orders/amount-line.tsx";
import { Instant } from "../../../components/orders/cells.tsx";
import { refreshBooks } from "./queries.ts";

type Props = { channelId: string; dealings: Dealings };

/** Every payout and rate, whatever the report's period. */
export function DealingsList({ channelId: id, dealings: { payouts, rates } }: Props): ReactNode {
  const queryClient = useQueryClient();
  const [voiding, setVoiding] = useState<Payout>();
  if (payouts.length + rates.length === 0) return null;

  function voidPayout({ id: payoutId }: Payout, key: string): Promise<unknown> {
    return api("POST /api/channels/:id/voids", { params: { id }, body: { payoutId }, key }).finally(() =>
      refreshBooks(queryClient),
    );
  }

  return (
    <details className="group">
      <summary className="flex list-none items-center justify-between gap-3 px-4 py-3 font-medium -outline-offset-2">
        {m.channel_dealings()}
        <ChevronDown className="text-muted group-open:rotate-180" />
      </summary>
      {payouts.length > 0 && (
        <dl className="grid gap-2 border-t p-4">
          {payouts.map((payout) => (
            <PayoutLine key={payout.id} payout={payout} onVoid={() => setVoiding(payout)} />
          ))}
        </dl>
      )}
      {rates.length > 0 && (
        <ul className="grid gap-2 border-t p-4">
          {rates.map(({ id, percent, since, at, by }) => (
            <li key={id}>
              {m.channel_rate_line({ percent, day: describeDate(since) })}
              <p className="text-muted text-xs">
                <bdi>{by}</bdi> · <Instant at={at} />
              </p>
            </li>
          ))}
        </ul>
      )}
      {voiding && (
        <ConfirmDialog
          danger
          title={voidTitle(voiding)}
          description={m.channel_payout_void_effect()}
          confirmLabel={m.channel_payout_void()}
          onConfirm={(_, key) => voidPayout(voiding, key)}
          onClose={() => setVoiding(undefined)}
        />
      )}
    </details>
  );
}

function PayoutLine({ payout, onVoid }: { payout: Payout; onVoid: () => void }): ReactNode {
  const { date, receivedFils, reference, by, voided, voidedBy } = payout;
  const what = receivedFils < 0 ? m.channel_payout_paid() : m.channel_payout_received();
  const note = (
    <>
      {reference && (
        <>
          <bdi>{reference}</bdi> ·{" "}
        </>
      )}
      <bdi>{by}</bdi> ·{" "}
      {voided ? (
        m.channel_payout_voided({ name: voidedBy ?? "" })
      ) : (
        <button
          type="button"
          className="-my-1 py-1 font-medium text-brand-text underline underline-offset-2"
          aria-label={voidTitle(payout)}
          onClick={onVoid}
        >
          {m.channel_payout_void()}
        </button>
      )}
    </>
  );
  return (
    <AmountLine
      struck={voided}
      label={`${what} · ${describeDate(date)}`}
      note={note}
      aed={toAed(receivedFils)}
    />
  );
}

function voidTitle({ receivedFils, date }: Payout): string {
  return m.channel_payout_void_title({ amount: formatAed(Math.abs(receivedFils)), day: describeDate(date) });
}

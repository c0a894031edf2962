import { formatAed } from "@hamper/domain/money/fils";
import { describeEntry, type EntryView } from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { lazyRouteComponent } from "@tanstack/react-router";
import { type ReactNode, Suspense, useState } from "react";
import { useMay } from "../../account/queries.ts";
import { api } from "../../api.ts";
import { Boundary } from "../boundary.tsx";
import { Button } from "../button.tsx";
import { refreshOrders } from "./queries.ts";

// Claims show on the first screen, which has no forms.
const ConfirmDialog = lazyRouteComponent(() => import("../confirm-dialog.tsx"), "ConfirmDialog");

type Props = { orderId: string; entry: EntryView };

/** The office's own entry may be the driver's money, which a refund would then give away. */
export function RecordedTwice({ orderId, entry }: Props): ReactNode {
  const queryClient = useQueryClient();
  const mayCorrect = useMay()("books");
  const [asked, setAsked] = useState<EntryView>();

  function strikeOut({ id }: EntryView, key: string): Promise<unknown> {
    const body = { key, entryId: id, amountFils: 0, note: m.twice_note() };
    return api("POST /api/orders/:id/corrections", { params: { id: orderId }, body, key }).finally(() =>
      refreshOrders(queryClient),
    );
  }

  return (
    <div className="grid justify-items-start gap-1.5 text-warning text-xs">
      <p>
        {m.twice_warning(describe(entry))} {!mayCorrect && m.twice_ask_manager()}
      </p>
      {mayCorrect && (
        <Button size="sm" onClick={() => setAsked(entry)}>
          {m.twice_count_once()}
        </Button>
      )}
      {asked && (
        <Boundary>
          <Suspense>
            <ConfirmDialog
              title={m.twice_title()}
              description={m.twice_effect(describe(asked))}
              confirmLabel={m.twice_count_once()}
              onConfirm={(_, key) => strikeOut(asked, key)}
              onClose={() => setAsked(undefined)}
            />
          </Suspense>
        </Boundary>
      )}
    </div>
  );
}

function describe(entry: EntryView): { name: string; amount: string; method: string } {
  const name = entry.takenBy ?? m.history_by_system();
  return { name, amount: formatAed(entry.amountFils), method: describeEntry(entry) };
}

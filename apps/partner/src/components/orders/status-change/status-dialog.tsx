import { formatAed } from "@hamper/domain/money/fils";
import { canItemise } from "@hamper/domain/orders/itemise";
import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Status } from "@hamper/domain/orders/stages";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import type { StatusPreview } from "@hamper/domain/orders/status-preview";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Scale } from "lucide-react";
import type { ReactNode } from "react";
import * as v from "valibot";
import { api, describeFailure } from "../../../api.ts";
import { Banner } from "../../banner.tsx";
import { Button } from "../../button.tsx";
import { Consequences } from "../../consequences.tsx";
import { Dialog, DialogActions } from "../../dialog.tsx";
import { Form, SubmitButton } from "../../form/form.tsx";
import { useForm } from "../../form/use-form.ts";

type Props = {
  order: OrderView;
  status: Status;
  onConfirm: (key: string) => Promise<unknown>;
  /** Leaves this dialog for the count. */
  onCount: () => void;
  onClose: () => void;
};

/** Says what skipping to a status will do to the bill, the invoice and the debt. */
export function StatusDialog({ order, status, onConfirm, onCount, onClose }: Props): ReactNode {
  const {
    data: preview,
    error,
    isPending,
  } = useQuery({
    queryKey: ["status-preview", order.id, status],
    queryFn: () => api("GET /api/orders/:id/status-preview", { params: { id: order.id }, query: { status } }),
    staleTime: "static",
    gcTime: 0,
  });
  const form = useForm({
    draft: null,
    initial: {},
    schema: v.object({}),
    fallback: m.change_status_failed(),
    onSubmit: (_, { key }) => onConfirm(key).then(onClose),
  });
  const label = statusLabels[status]();
  return (
    <Dialog title={m.change_status_close_title({ reference: order.ref_no, status: label })} onClose={onClose}>
      <Form form={form}>
        {error && <Banner tone="danger">{describeFailure(error)}</Banner>}
        {isPending && (
          <p role="status" className="text-muted">
            {m.loading()}
          </p>
        )}
        {preview && <Consequences lines={describe(preview, order)} />}
        <DialogActions>
          {preview?.billsFrom === "estimate" && canItemise(order.stage) && (
            <Button icon={Scale} onClick={onCount}>
              {m.change_status_count()}
            </Button>
          )}
          {preview && <SubmitButton>{m.change_status_mark({ status: label })}</SubmitButton>}
        </DialogActions>
      </Form>
    </Dialog>
  );
}

const billedFrom = {
  estimate: m.change_status_bills_estimate,
  customer_count: m.count_becomes_bill,
  quote: m.change_status_bills_quote,
};

function describe(
  { billsFrom, totalFils, handsOver, owedFils }: StatusPreview,
  { practice }: OrderView,
): (string | false | null)[] {
  return [
    handsOver && m.change_status_close_warning(),
    billsFrom && billedFrom[billsFrom]({ amount: formatAed(totalFils) }),
    // What was paid ahead was invoiced then.
    handsOver && owedFils > 0 && !practice && m.change_status_invoices(),
    owedFils > 0 && m.change_status_owed({ amount: formatAed(owedFils) }),
  ];
}

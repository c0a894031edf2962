import { formatAed } from "@hamper/domain/money/fils";
import { type Claim, SetAside } from "@hamper/domain/stops/claim";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { api } from "../../api.ts";
import { Radio } from "../../components/form/choices.tsx";
import { Field, TextAreaField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { refreshOrders } from "../../components/orders/queries.ts";
import { offerUndo } from "../../components/undo.tsx";

const WithMoney = v.object({ ...SetAside.entries, moneyTaken: v.boolean(() => m.claims_money_choose()) });
const answers = { yes: m.claims_money_yes, no: m.claims_money_no };

export function SetAsideDialog({ claim, onClose }: { claim: Claim; onClose: () => void }): ReactNode {
  const { id, orderId, reference, technicianName: name } = claim;
  const queryClient = useQueryClient();
  const payment = orderId ? claim.payments.at(-1) : undefined;
  const refresh = (): Promise<unknown> => refreshOrders(queryClient);
  const form = useForm({
    draft: `set-aside:${id}`,
    // No answer is chosen for the clerk: a wrong default would invent cash, or lose it.
    initial: { note: "", moneyTaken: "" },
    schema: payment ? WithMoney : SetAside,
    toRequest: ({ note, moneyTaken }) => ({
      note,
      ...(payment && { moneyTaken: moneyTaken ? moneyTaken === "yes" : null }),
    }),
    async onSubmit(body, { key }): Promise<void> {
      await api("POST /api/claims/:id/set-aside", { params: { id }, body, key });
      offerUndo(m.claims_set_aside_toast({ reference, name }), (undoKey) =>
        api("POST /api/claims/:id/reopen", { params: { id }, key: undoKey }).finally(refresh),
      );
      onClose();
      void refresh();
    },
  });
  const money = form.field("moneyTaken");
  const question = payment && m.claims_money_question({ name, amount: formatAed(payment.amountFils) });
  return (
    <FormDialog
      form={form}
      title={m.claims_set_aside_title({ name })}
      description={m.claims_set_aside_hint()}
      submitLabel={m.claims_set_aside()}
      onClose={onClose}
    >
      <TextAreaField {...form.field("note")} label={m.kit_reason()} />
      {question && (
        <Field label={question} error={money.error}>
          {(group) => (
            <div
              {...group}
              role="radiogroup"
              aria-label={question}
              tabIndex={-1}
              className="divide-y rounded-sm border"
            >
              {Object.entries(answers).map(([option, label]) => (
                <Radio
                  key={option}
                  {...money}
                  option={option}
                  className="flex min-h-10 items-center gap-3 px-3"
                >
                  {label()}
                </Radio>
              ))}
            </div>
          )}
        </Field>
      )}
    </FormDialog>
  );
}

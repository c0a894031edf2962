import { formatAed } from "@hamper/domain/money/fils";
import { TypedAmount } from "@hamper/domain/money/typed-amount";
import { inPersonMethods } from "@hamper/domain/payments/methods";
import { type InPersonPayment, PositiveFils, paymentMethodLabels } from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Banner } from "../../components/banner.tsx";
import { AmountField } from "../../components/form/amount-field.tsx";
import type { Bound, Fields } from "../../components/form/binding.ts";
import { Radio } from "../../components/form/choices.tsx";
import { Field } from "../../components/form/fields.tsx";

/** No choice is made for the technician: a wrong default would invent cash, or lose it. */
export const TypedPayment: v.GenericSchema<unknown, InPersonPayment | undefined> = v.pipe(
  v.variant(
    "method",
    [
      v.object({ method: v.literal("none") }),
      v.object({ method: v.picklist(inPersonMethods), amountFils: v.pipe(TypedAmount, PositiveFils) }),
    ],
    () => m.stops_payment_choose(),
  ),
  v.transform((payment) => (payment.method === "none" ? undefined : payment)),
);

type Props = Fields<{ method: string; amountFils: string }> & { dueFils: number };

export function PaymentFields({ field, dueFils }: Props): ReactNode {
  const method = field("method");
  const choices = [
    ...inPersonMethods.map((value) => ({ value, label: paymentMethodLabels[value]() })),
    { value: "none", label: m.stops_not_paid() },
  ];
  return (
    <>
      <Field
        error={method.error}
        label={m.stops_to_collect({ amount: formatAed(dueFils) })}
        className="[&>label]:font-semibold [&>label]:text-lg"
      >
        {(group) => (
          <div {...group} role="radiogroup" aria-label={m.payment()} tabIndex={-1} className="flex gap-2">
            {choices.map(({ value, label }) => (
              <Radio
                key={value}
                className="grid h-11 flex-auto place-items-center rounded-sm border border-line-strong px-2 font-medium has-checked:border-brand-text has-checked:text-brand-text has-checked:ring-1 has-focus-visible:outline-2"
                {...method}
                option={value}
                hideButton
              >
                {label}
              </Radio>
            ))}
          </div>
        )}
      </Field>
      {method.value && method.value !== "none" && <AmountTaken {...field("amountFils")} dueFils={dueFils} />}
    </>
  );
}

/** Any amount may be recorded, but a slip of the thumb must not pass unseen. */
function AmountTaken({ dueFils, ...amount }: Bound<string> & { dueFils: number }): ReactNode {
  const excessFils = v.parse(v.fallback(TypedAmount, dueFils), amount.value) - dueFils;
  const describe = excessFils > 0 ? m.stops_more_than_due : m.stops_less_than_due;
  return (
    <>
      <AmountField {...amount} label={m.stops_amount_taken()} />
      {excessFils !== 0 && (
        <Banner tone="warning">{describe({ amount: formatAed(Math.abs(excessFils)) })}</Banner>
      )}
    </>
  );
}

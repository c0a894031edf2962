import { formatAed } from "@hamper/domain/money/fils";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import {
  type InPersonPayment,
  inPersonMethods,
  PositiveFils,
  paymentMethodLabels,
} from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { AmountField } from "../../components/amount-field.tsx";
import { Field } from "../../components/fields.tsx";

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

export function PaymentFields({ dueFils }: { dueFils: number }): ReactNode {
  const [chosen, setChosen] = useState("");
  const choices = [
    ...inPersonMethods.map((value) => ({ value, label: paymentMethodLabels[value]() })),
    { value: "none", label: m.stops_not_paid() },
  ];
  return (
    <>
      <Field
        name="payment.method"
        label={m.payment()}
        hint={m.stops_to_collect({ amount: formatAed(dueFils) })}
      >
        {({ name, ...group }) => (
          <div {...group} role="radiogroup" aria-label={m.payment()} tabIndex={-1} className="flex gap-2">
            {choices.map(({ value, label }) => (
              <label
                key={value}
                className="relative grid h-11 flex-auto place-items-center rounded-sm border border-line-strong px-2 font-medium has-checked:border-brand-text has-checked:bg-brand-soft has-checked:text-brand-text has-checked:ring-1 has-focus-visible:outline-2"
              >
                <input
                  type="radio"
                  name={name}
                  value={value}
                  className="absolute inset-0 size-full opacity-0"
                  onChange={() => setChosen(value)}
                />
                {label}
              </label>
            ))}
          </div>
        )}
      </Field>
      {chosen && chosen !== "none" && (
        <AmountField
          name="payment.amountFils"
          label={m.stops_amount_taken()}
          defaultValue={amountAsTyped(dueFils)}
        />
      )}
    </>
  );
}

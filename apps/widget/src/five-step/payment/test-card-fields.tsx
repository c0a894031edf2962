import "./test-card-fields.css";
import { onlyDigits } from "@hamper/domain/input/digits";
import { m } from "@hamper/messages";
import { CreditCard } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { Notice } from "../../components/notice.tsx";
import { TextField, type TextFieldProps } from "../../components/text-field.tsx";

const formats = {
  cardholderName: (typed: string) => typed,
  cardNumber: (typed: string) =>
    onlyDigits(typed)
      .slice(0, 16)
      .replace(/\d{4}(?=\d)/g, "$& "),
  expiryDate: (typed: string) =>
    onlyDigits(typed)
      .slice(0, 4)
      .replace(/^\d\d(?=\d)/, "$&/"),
  cvc: (typed: string) => onlyDigits(typed).slice(0, 4),
};

/** Apart from the draft, so that nothing typed here can reach a request or the browser's storage. */
const useTestCard = create(() => ({ cardholderName: "", cardNumber: "", expiryDate: "", cvc: "" }));

export function TestCardFields(): ReactNode {
  const card = useTestCard();
  const field = (name: keyof typeof formats): Omit<TextFieldProps, "label"> => ({
    value: card[name],
    onChange: (typed) => useTestCard.setState({ [name]: formats[name](typed) }),
    autoComplete: "off",
    required: false,
  });
  const digits = { inputMode: "numeric", dir: "ltr" } as const;
  return (
    <>
      <Notice tone="info">{m.five_test_card()}</Notice>
      <div className="test-card">
        <TextField label={m.five_cardholder()} {...field("cardholderName")} />
        <TextField label={m.five_card_number()} icon={<CreditCard />} {...digits} {...field("cardNumber")} />
        <TextField
          label={m.five_expiry()}
          placeholder={m.five_expiry_example()}
          {...digits}
          {...field("expiryDate")}
        />
        <TextField label={m.five_cvc()} {...digits} {...field("cvc")} />
      </div>
    </>
  );
}

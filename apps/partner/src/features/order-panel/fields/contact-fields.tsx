import type { Company } from "@hamper/domain/customers/contact";
import { formatPhone } from "@hamper/domain/customers/phone";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { TextAreaField, TextField } from "../../../components/form/fields.tsx";
import { bind, type Controlled } from "./bind.ts";

export type ContactDraft = Record<"phoneNumber" | "firstName" | "lastName" | "email" | "comments", string> & {
  company: Company | null;
};

export function contactOf(order: OrderView): ContactDraft {
  return {
    phoneNumber: formatPhone(order.customer_phone),
    firstName: order.customer_first_name,
    lastName: order.customer_last_name,
    email: order.customer_email,
    comments: order.customer_comments,
    company: order.customer_company,
  };
}

type Props = Controlled<ContactDraft> & {
  autoFocus?: boolean;
  /** Stands beneath the phone number. */
  children?: ReactNode;
};

export function ContactFields({ autoFocus, children, ...contact }: Props): ReactNode {
  const field = bind("customerDetails", contact);
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        {...field("phoneNumber")}
        label={m.panel_phone()}
        type="tel"
        autoFocus={autoFocus}
        className="col-span-2"
      />
      <div className="col-span-2 empty:hidden">{children}</div>
      <TextField {...field("firstName")} label={m.entry_first_name()} />
      <TextField {...field("lastName")} label={m.entry_last_name()} />
      <TextField {...field("email")} label={m.panel_email()} type="email" className="col-span-2" />
      <CompanyFields
        value={contact.value.company}
        onChange={(company) => contact.onChange({ ...contact.value, company })}
      />
      <TextAreaField {...field("comments")} label={m.comments()} rows={2} className="col-span-2" />
    </div>
  );
}

function CompanyFields({ value, onChange }: Controlled<Company | null>): ReactNode {
  const field = bind("customerDetails.company", {
    value: value ?? { name: "", trn: "" },
    onChange: (company) => onChange(company.name || company.trn ? company : null),
  });
  return (
    <>
      <TextField {...field("name")} label={m.company()} />
      <TextField {...field("trn")} label={m.panel_company_trn()} inputMode="numeric" />
    </>
  );
}

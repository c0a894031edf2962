import type { Company } from "@hamper/domain/customers/contact";
import { formatPhone } from "@hamper/domain/customers/phone";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import type { Fields } from "../../../components/form/binding.ts";
import { aboutOthers, TextAreaField, TextField } from "../../../components/form/fields.tsx";

export type ContactDraft = Record<"phoneNumber" | "firstName" | "lastName" | "email" | "comments", string> & {
  company: Company;
};

export const noCompany: Company = { name: "", trn: "" };

export function contactOf(order: OrderView): ContactDraft {
  return {
    phoneNumber: formatPhone(order.customer_phone),
    firstName: order.customer_first_name,
    lastName: order.customer_last_name,
    email: order.customer_email,
    comments: order.customer_comments,
    company: order.customer_company ?? noCompany,
  };
}

/** A company that is left blank is no company. */
export function detailsOf({
  company,
  ...contact
}: ContactDraft): Omit<ContactDraft, "company"> & { company: Company | null } {
  return { ...contact, company: company.name || company.trn ? company : null };
}

type Props = Fields<ContactDraft> & {
  autoFocus?: boolean;
  /** Stands beneath the phone number. */
  children?: ReactNode;
};

export function ContactFields({ field, autoFocus, children }: Props): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        {...aboutOthers}
        {...field("phoneNumber")}
        label={m.panel_phone()}
        type="tel"
        autoFocus={autoFocus}
        className="col-span-2"
      />
      <div className="col-span-2 empty:hidden">{children}</div>
      <TextField {...aboutOthers} {...field("firstName")} label={m.entry_first_name()} />
      <TextField {...aboutOthers} {...field("lastName")} label={m.entry_last_name()} />
      <TextField
        {...aboutOthers}
        {...field("email")}
        label={m.panel_email()}
        type="email"
        className="col-span-2"
      />
      <TextField {...aboutOthers} {...field("company.name")} label={m.company()} />
      <TextField
        {...aboutOthers}
        {...field("company.trn")}
        label={m.panel_company_trn()}
        inputMode="numeric"
      />
      <TextAreaField
        {...aboutOthers}
        {...field("comments")}
        label={m.comments()}
        rows={2}
        className="col-span-2"
      />
    </div>
  );
}

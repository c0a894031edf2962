import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import type { ReactNode } from "react";
import { customerName } from "../../components/orders/cells.tsx";
import { Fact, Facts, Section } from "../../components/section.tsx";
import { ContactDialog } from "./edits/contact-dialog.tsx";
import { EditButton } from "./edits/edit-button.tsx";

export function CustomerSection({ order }: { order: OrderView }): ReactNode {
  const { customer_phone: phone, customer_email: email, customer_comments: comments } = order;
  return (
    <Section
      title={m.customer()}
      actions={
        <EditButton
          order={order}
          dialog={ContactDialog}
          evenIfClosed={phone !== ""}
          aria-label={m.panel_edit_contact()}
        />
      }
    >
      <Facts>
        <Fact label={m.panel_name()}>
          <bdi>{customerName(order)}</bdi>
        </Fact>
        <Fact label={m.panel_phone()}>
          {phone && (
            <a href={`tel:${phone}`} className="link tabular-nums">
              <PhoneNumber e164={phone} />
            </a>
          )}
        </Fact>
        <Fact label={m.email()}>
          {email && (
            <a href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`} className="link">
              {email}
            </a>
          )}
        </Fact>
        <Fact label={m.company()}>{order.customer_company?.name}</Fact>
        <Fact label={m.panel_company_trn()}>{order.customer_company?.trn}</Fact>
        <Fact label={m.comments()}>{comments && <bdi className="whitespace-pre-line">{comments}</bdi>}</Fact>
      </Facts>
    </Section>
  );
}

import { addressTypeLabels, formatAddress } from "@hamper/domain/customers/address";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import type { ReactNode } from "react";
import { Badge } from "../../components/badge.tsx";
import { customerName } from "../../components/orders/cells.tsx";
import { Fact, Facts, Section } from "../../components/section.tsx";

export function CustomerSection({ order }: { order: OrderView }): ReactNode {
  const { customer_phone: phone, customer_email: email, customer_comments: comments, address } = order;
  return (
    <Section title={m.jobs_customer()}>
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
        <Fact label={m.entry_email()}>
          {email && (
            <a href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`} className="link">
              {email}
            </a>
          )}
        </Fact>
        <Fact label={m.panel_address()}>
          {address && (
            <>
              <bdi>{formatAddress(address)}</bdi> <Badge>{addressTypeLabels[address.type]()}</Badge>
            </>
          )}
        </Fact>
        <Fact label={m.panel_comments()}>
          {comments && <bdi className="whitespace-pre-line">{comments}</bdi>}
        </Fact>
      </Facts>
    </Section>
  );
}

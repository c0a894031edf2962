import { formatList } from "@hamper/domain/language/format-list";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { SubmitButton } from "../../../components/form/form.tsx";

type Props = {
  order: OrderView;
  /** The parts of the form that the order does not have. */
  changed: string[];
  onLeave: () => void;
  /** Called as the form is sent. */
  onSeparate: () => void;
};

/** Takes the place of Book order, once an earlier try turns out to have been saved. */
export function AlreadyBooked({ order, changed, onLeave, onSeparate }: Props): ReactNode {
  const reference = order.ref_no;
  return (
    <>
      <Banner tone="warning">
        <p className="font-medium">{m.phone_order_already({ reference, name: order.customer_first_name })}</p>
        {changed.length > 0 && <p>{m.phone_order_already_without({ parts: formatList(changed) })}</p>}
      </Banner>
      <div className="flex flex-row-reverse flex-wrap gap-2 *:max-md:grow">
        <SubmitButton>{m.phone_order_correct({ reference })}</SubmitButton>
        <Button onClick={onLeave}>{m.phone_order_leave()}</Button>
        <SubmitButton variant="secondary" onClick={onSeparate}>
          {m.phone_order_separate()}
        </SubmitButton>
      </div>
    </>
  );
}

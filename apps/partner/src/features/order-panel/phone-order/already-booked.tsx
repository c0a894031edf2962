import { readPhone } from "@hamper/domain/customers/phone";
import { formatList } from "@hamper/domain/language/format-list";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { SubmitButton } from "../../../components/form/form.tsx";
import type { ContactDraft } from "../fields/contact-fields.tsx";

type Props = {
  order: OrderView;
  caller: ContactDraft;
  /** The parts of the form that the order does not have. */
  changed: string[];
  onLeave: () => void;
  /** Called as the form is sent. */
  onSeparate: () => void;
};

/** Takes the place of Book order, once an earlier try turns out to have been saved. */
export function AlreadyBooked({ order, caller, changed, onLeave, onSeparate }: Props): ReactNode {
  const reference = order.ref_no;
  // The next call may have been typed over the last, and the obvious press must not hand them its order.
  const isAnotherCaller =
    readPhone(caller.phoneNumber) !== order.customer_phone &&
    caller.firstName.trim() !== order.customer_first_name;
  const correct = (
    <SubmitButton variant={isAnotherCaller ? "secondary" : "primary"}>
      {m.phone_order_correct({ reference })}
    </SubmitButton>
  );
  const separate = (
    <SubmitButton variant={isAnotherCaller ? "primary" : "secondary"} onClick={onSeparate}>
      {m.phone_order_separate()}
    </SubmitButton>
  );
  return (
    <>
      <Banner tone="warning">
        <p className="font-medium">{m.phone_order_already({ reference, name: order.customer_first_name })}</p>
        {changed.length > 0 && <p>{m.phone_order_already_without({ parts: formatList(changed) })}</p>}
      </Banner>
      <div className="flex flex-row-reverse flex-wrap gap-2 *:max-md:grow">
        {isAnotherCaller ? separate : correct}
        <Button onClick={onLeave}>{m.phone_order_leave()}</Button>
        {isAnotherCaller ? correct : separate}
      </div>
    </>
  );
}

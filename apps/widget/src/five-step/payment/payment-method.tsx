import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { CardChoice } from "../../cards/card-choice.tsx";
import { Notice } from "../../components/notice.tsx";
import { storefront } from "../../storefront.ts";
import { TestCardFields } from "./test-card-fields.tsx";

export function PaymentMethod(): ReactNode {
  return (
    <CardChoice>
      <WithoutStripe />
    </CardChoice>
  );
}

function WithoutStripe(): ReactNode {
  if (storefront.trial) return <TestCardFields />;
  return (
    <Notice tone="info">
      <strong>{m.five_pay_on_delivery()}</strong>
      <p>{m.five_pay_on_delivery_text()}</p>
    </Notice>
  );
}

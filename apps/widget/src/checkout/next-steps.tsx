import "./next-steps.css";
import { nextSteps } from "@hamper/domain/orders/next-steps";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

export function NextSteps({ order }: { order: CustomerOrder }): ReactNode {
  const steps = nextSteps(order, new Date());
  if (steps.length === 0) return null;
  return (
    <section className="card next-steps screen-only" aria-label={m.shop_next()}>
      <h2>{m.shop_next()}</h2>
      <ol>
        {steps.map(({ title, detail }) => (
          <li key={title}>
            <strong>{title}</strong>
            <p className="muted">{detail}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

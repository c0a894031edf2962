import type { Dated } from "@hamper/domain/scheduling/slot";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

/** The customer's own delivery slot, where the laundry has moved to another. */
export function AgreedSlot({ date, time, evening }: Dated & { time: string }): ReactNode {
  return (
    <p>
      {m.panel_agreed_delivery()}{" "}
      <span className="whitespace-nowrap">{describeSlot(date, time, new Date(), evening)}</span>
    </p>
  );
}

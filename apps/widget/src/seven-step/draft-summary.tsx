import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import { ShoppingBag } from "lucide-react";
import type { ReactNode } from "react";
import { bookingOf } from "../checkout/booking-of.ts";
import { CountButton } from "../count/count-button.tsx";
import { useDraft } from "../draft.ts";
import { AddressPart, CustomerPart, LegPart, Part } from "../order/summary-parts.tsx";
import { Estimate } from "./estimate.tsx";
import type { DraftStep } from "./progress.ts";

export function DraftSummary({ onEdit }: { onEdit?: (step: DraftStep) => void }): ReactNode {
  const draft = useDraft();
  const edit = (step: DraftStep): (() => void) | undefined => onEdit && (() => onEdit(step));
  return (
    <div className="summary">
      <div className="card stack">
        <Part icon={ShoppingBag} title={m.services()} onEdit={edit("services")}>
          <Estimate />
        </Part>
        {onEdit && <CountButton flow="seven-step" />}
      </div>
      <div className="card summary-parts">
        {legKinds
          .filter((kind) => draft[kind].time)
          .map((kind) => (
            <LegPart key={kind} flow="seven-step" kind={kind} leg={draft[kind]} onEdit={edit(kind)} />
          ))}
        <CustomerPart contact={bookingOf("seven-step", draft).customerDetails} onEdit={edit("contact")} />
        <AddressPart address={draft.address} onEdit={edit("contact")} />
      </div>
    </div>
  );
}

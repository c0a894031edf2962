import { formatPrice } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { VatNote } from "../components/vat-note.tsx";
import { SpeedNote, type Surcharge } from "./speed-note.tsx";

/** `minimumFils` is a minimum order that the estimate does not yet reach. */
type Props = { surcharge?: Surcharge | false; minimumFils?: number | null; askAboveFils?: number | null };

/** Everything that can make the final bill differ from the estimate. */
export function EstimateNotes({ surcharge, minimumFils, askAboveFils = null }: Props): ReactNode {
  return (
    <div className="stack tight">
      {surcharge && <SpeedNote {...surcharge} />}
      <small>
        {m.booking_estimate_note()} <VatNote />{" "}
        {minimumFils ? `${m.booking_minimum_note({ minimum: formatPrice(minimumFils) })} ` : null}
        {askAboveFils !== null && m.booking_will_ask({ amount: formatPrice(askAboveFils) })}
      </small>
    </div>
  );
}

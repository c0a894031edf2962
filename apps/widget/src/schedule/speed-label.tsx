import { percentAt, type Speed, type SpeedRates } from "@hamper/domain/catalogue/speed";
import { speedLabels } from "@hamper/domain/catalogue/speed-labels";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

/** `named` is for a day whose own label does not say which speed it is. */
type Props = { speed: Speed; rates: SpeedRates; named: boolean };

/** What choosing a delivery day adds, for the foot of its button. */
export function SpeedLabel({ speed, rates, named }: Props): ReactNode {
  if (speed === "standard") return null;
  const percent = percentAt(speed, rates);
  const words = [
    named && speedLabels[speed](),
    percent > 0 && m.booking_express_surcharge({ percent }),
  ].filter(Boolean);
  return words.length > 0 && <small className="surcharge">{words.join(" ")}</small>;
}

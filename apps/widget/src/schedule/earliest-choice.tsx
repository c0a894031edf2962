import "./earliest-choice.css";
import type { DayChoice } from "@hamper/domain/scheduling/availability";
import { earliestSlots } from "@hamper/domain/scheduling/earliest-slots";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { describeDay, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { Check, Clock, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { changeLeg, useDraft } from "../draft.ts";
import { usePrices } from "../prices.ts";
import { SpeedLabel } from "./speed-label.tsx";

type Props = { kind: LegKind; days: DayChoice[]; now: string; describeTime?: (time: string) => string };

/** A day and a time in one tap. It says which, and what they add, and chooses nothing until it is pressed. */
export function EarliestChoice({ kind, days, now, describeTime = describeWindow }: Props): ReactNode {
  const chosen = useDraft((draft) => draft[kind]);
  const rates = usePrices();
  const offered = earliestSlots(days, rates);
  if (offered.length === 0) return null;
  return (
    <div className="earliest">
      {offered.map(({ slot, speed }, place) => {
        const isChosen = slot.date === chosen.date && slot.time === chosen.time;
        const isSoonest = place === offered.length - 1;
        return (
          <button key={speed} type="button" aria-pressed={isChosen} onClick={() => changeLeg(kind, slot)}>
            {isChosen ? <Check /> : isSoonest ? <Zap /> : <Clock />}
            <span>
              <strong>{isSoonest ? m.shop_earliest() : m.shop_earliest_ordinary()}</strong>{" "}
              <SpeedLabel speed={speed} rates={rates} named />{" "}
              <span className="earliest-time">
                {describeDay(slot.date, new Date(now), slot.evening)} <span>{describeTime(slot.time)}</span>
              </span>
            </span>
          </button>
        );
      })}
    </div>
  );
}

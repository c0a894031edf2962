import { handoverLabelsOf } from "@hamper/domain/orders/flow-handover-labels";
import { frequencies } from "@hamper/domain/orders/order";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { speedOn } from "@hamper/domain/scheduling/open-slots";
import { m } from "@hamper/messages";
import { ShoppingBasket, Truck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOwnOrder } from "../../checkout/own-order.ts";
import { ChoiceGroup } from "../../components/choice-group.tsx";
import { Notice } from "../../components/notice.tsx";
import { Pending } from "../../components/pending.tsx";
import { TextField } from "../../components/text-field.tsx";
import { changeContact, changeLeg, useDraft } from "../../draft.ts";
import { isPractice } from "../../page-options.ts";
import { usePrices } from "../../prices.ts";
import { AreaFirst, AwaitingArea, useNeedsArea } from "../../schedule/area-first.tsx";
import { deliveryQuestion, useAvailability } from "../../schedule/availability.ts";
import { DayLabel } from "../../schedule/day-label.tsx";
import { EarliestChoice } from "../../schedule/earliest-choice.tsx";
import { frequencyLabels, repeatNotes } from "../../schedule/frequency-labels.ts";
import { HandoverChoice } from "../../schedule/handover-choice.tsx";
import { SlotPicker } from "../../schedule/slot-picker.tsx";
import { SpeedLabel } from "../../schedule/speed-label.tsx";
import { useProgress } from "../progress.ts";
import { useProblems } from "../use-problems.ts";

export function ScheduleStep(): ReactNode {
  const { contact, frequency } = useDraft();
  useOwnOrder();
  const problems = useProblems().schedule;
  const needsArea = useNeedsArea();
  // Once asked for, the field stays while it is filled in.
  const [askedArea, setAskedArea] = useState(false);
  if (needsArea && !askedArea) setAskedArea(true);
  return (
    <>
      {askedArea && <AreaFirst />}
      <LegSection kind="pickup" />
      <LegSection kind="delivery" />
      <div className="wizard-section">
        <TextField
          label={m.five_driver_instructions()}
          placeholder={m.five_driver_instructions_example()}
          optional
          multiline
          value={contact.comments}
          error={problems.comments}
          onChange={(comments) => changeContact({ comments })}
        />
        {!isPractice && (
          <ChoiceGroup
            legend={m.five_how_often()}
            layout="options"
            value={frequency}
            onChange={(chosen) => useDraft.setState({ frequency: chosen })}
            choices={frequencies.map((value) => ({ value, label: frequencyLabels[value]() }))}
          >
            {frequency !== "once" && repeatNotes[frequency]()}
          </ChoiceGroup>
        )}
      </div>
    </>
  );
}

const words = {
  pickup: {
    Icon: ShoppingBasket,
    title: m.five_collection,
    day: m.five_collection_date,
    time: m.five_collection_time,
    handover: m.five_collection_instructions,
  },
  delivery: {
    Icon: Truck,
    title: m.leg_delivery,
    day: m.five_delivery_date,
    time: m.five_delivery_time,
    handover: m.five_delivery_instructions,
  },
};

function LegSection({ kind }: { kind: LegKind }): ReactNode {
  const draft = useDraft();
  const checked = useProgress((progress) => progress.checked);
  const missing = useProblems().schedule[kind];
  const problem = draft.cleared[kind] ?? (checked && missing);
  const { Icon, title, handover } = words[kind];
  return (
    <section className="wizard-section" aria-label={title()}>
      <h2>
        <Icon />
        {title()}
      </h2>
      {problem && <Notice tone="warning">{problem}</Notice>}
      {kind === "delivery" && !draft.pickup.time ? (
        <p className="muted">{m.five_collection_first()}</p>
      ) : (
        <LegTimes kind={kind} />
      )}
      <HandoverChoice
        legend={handover()}
        labels={handoverLabelsOf["five-step"][kind]}
        recommended="in-person"
        value={draft[kind].option}
        onChange={(option) => changeLeg(kind, { option })}
      />
    </section>
  );
}

function LegTimes({ kind }: { kind: LegKind }): ReactNode {
  const draft = useDraft();
  const rates = usePrices();
  const { data, ...loading } = useAvailability(
    kind === "pickup" ? { flow: "five-step" } : deliveryQuestion("five-step", draft.services, draft.pickup),
  );
  if (useNeedsArea()) return <AwaitingArea />;
  if (!data) return <Pending {...loading} />;
  return (
    <>
      <EarliestChoice kind={kind} days={data[kind]} now={data.now} />
      <SlotPicker
        days={data[kind]}
        value={draft[kind]}
        onChange={(slot) => changeLeg(kind, slot)}
        legends={{ day: words[kind].day(), time: words[kind].time() }}
        dayLabel={(day) => (
          <>
            <DayLabel date={day.date} now={new Date(data.now)} />{" "}
            <SpeedLabel speed={speedOn(day)} rates={rates} named />
          </>
        )}
      />
    </>
  );
}

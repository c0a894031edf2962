import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import { legLabels } from "@hamper/domain/orders/leg";
import type { Stop } from "@hamper/domain/stops/stop";
import { describeDeed, maxBags } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { Minus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { IconButton } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { TextAreaField } from "../../components/fields.tsx";
import { Form, SubmitButton } from "../../components/form.tsx";
import { PhotoField } from "./photo-field.tsx";
import { useTap } from "./use-tap.ts";

const Note = text(maxCommentLength);

export function CompleteDialog({ stop, onClose }: { stop: Stop; onClose: () => void }): ReactNode {
  const { leg, reference, bagsExpected } = stop;
  const tap = useTap(stop);
  const [bagCount, setBagCount] = useState(bagsExpected || 1);
  const [photo, setPhoto] = useState<Blob>();
  const differs = bagsExpected !== null && bagCount !== bagsExpected;
  const deed = { kind: "complete", bagCount } as const;

  return (
    <Dialog
      title={m.stops_card({ leg: legLabels[leg](), reference })}
      description={stop.customerName}
      onClose={onClose}
    >
      <Form
        schema={v.object({ note: differs ? required(Note, m.reason_required) : Note })}
        fallback={m.stops_not_saved()}
        onSubmit={({ note }) => tap({ ...deed, note: note || undefined }, photo)}
      >
        <BagCounter count={bagCount} expected={bagsExpected} onChange={setBagCount} />
        <TextAreaField
          name="note"
          label={differs ? m.stops_why_bags_differ() : m.stops_note()}
          rows={2}
          dir="auto"
        />
        <PhotoField photo={photo} onChange={setPhoto} />
        <SubmitButton className="h-14! rounded-md! text-lg!">{describeDeed({ leg, deed })}</SubmitButton>
      </Form>
    </Dialog>
  );
}

type CounterProps = { count: number; expected: number | null; onChange: (count: number) => void };

function BagCounter({ count, expected, onChange }: CounterProps): ReactNode {
  const look = { variant: "secondary", className: "size-12!" } as const;
  return (
    <fieldset aria-label={m.stops_bag_count()} className="flex items-center gap-1">
      <div className="flex-1">
        <p className="font-medium text-base">{m.stops_bag_count()}</p>
        {expected !== null && <p className="text-muted">{m.stops_bags_at_pickup({ count: expected })}</p>}
      </div>
      <IconButton
        {...look}
        icon={Minus}
        label={m.stops_fewer_bags()}
        onClick={() => onChange(Math.max(count - 1, 1))}
      />
      <output className="w-12 text-center font-semibold text-2xl tabular-nums">{count}</output>
      <IconButton
        {...look}
        icon={Plus}
        label={m.stops_more_bags()}
        onClick={() => onChange(Math.min(count + 1, maxBags))}
      />
    </fieldset>
  );
}

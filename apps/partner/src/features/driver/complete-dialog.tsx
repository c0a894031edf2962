import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import { amountAsTyped } from "@hamper/domain/money/typed-amount";
import { maxBags } from "@hamper/domain/orders/leg";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { amountToCollectFils, type Stop, stopKey } from "@hamper/domain/stops/stop";
import { describeTap } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { Minus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { IconButton } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import type { Bound } from "../../components/form/binding.ts";
import { TextAreaField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { PaymentFields, TypedPayment } from "./payment-fields.tsx";
import { PhotoField } from "./photo-field.tsx";
import { usePhoto } from "./use-photo.ts";
import { useTap } from "./use-tap.ts";

const Note = text(maxCommentLength);

type Props = { stop: Stop; now: Date; onClose: () => void; children: ReactNode };

export function CompleteDialog({ stop, now, onClose, children }: Props): ReactNode {
  const { leg, reference, bagsExpected } = stop;
  const tap = useTap(stop);
  const photo = usePhoto();
  // Fixed on opening: money in hand is still recorded if the office takes a payment meanwhile.
  const [dueFils] = useState(leg === "delivery" ? amountToCollectFils(stop, now) : 0);
  const differs = (bagCount: number): boolean => bagsExpected !== null && bagCount !== bagsExpected;
  const form = useForm({
    draft: `complete-stop:${stopKey(stop)}`,
    initial: {
      bagCount: bagsExpected || 1,
      note: "",
      payment: { method: "", amountFils: amountAsTyped(dueFils) },
    },
    schema: ({ bagCount }) =>
      v.object({
        bagCount: v.number(),
        note: differs(bagCount) ? required(Note, m.reason_required) : Note,
        payment: v.optional(TypedPayment),
      }),
    toRequest: (values) => (dueFils > 0 ? values : { ...values, payment: undefined }),
    fallback: m.stops_not_saved(),
    onSubmit: (_, { parsed }) =>
      photo.whenReady((jpeg) => tap({ kind: "complete", ...parsed }, jpeg).then(onClose)),
  });
  const { bagCount } = form.values;

  return (
    <Dialog
      title={m.stops_card({ leg: legLabels[leg](), reference })}
      description={stop.customerName}
      onClose={onClose}
    >
      {children}
      <Form form={form}>
        <BagCounter {...form.field("bagCount")} expected={bagsExpected} />
        {dueFils > 0 && <PaymentFields {...form.within("payment")} dueFils={dueFils} />}
        <TextAreaField
          {...form.field("note")}
          label={differs(bagCount) ? m.stops_why_bags_differ() : m.stops_note()}
          rows={2}
        />
        <PhotoField photo={photo} />
        <SubmitButton className="h-14! rounded-md! text-lg!">
          {describeTap({ leg, deed: { kind: "complete", bagCount } })}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

function BagCounter({
  value: count,
  onChange,
  expected,
}: Bound<number> & { expected: number | null }): ReactNode {
  const look = { variant: "secondary", className: "size-12!" } as const;
  return (
    <fieldset aria-label={m.bags()} className="flex items-center gap-1">
      <div className="flex-1">
        <p className="font-medium text-base">{m.bags()}</p>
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

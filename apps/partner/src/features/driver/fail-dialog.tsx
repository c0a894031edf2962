import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import { type Stop, stopKey } from "@hamper/domain/stops/stop";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Dialog } from "../../components/dialog.tsx";
import { Radio } from "../../components/form/choices.tsx";
import { TextAreaField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { PhotoField } from "./photo-field.tsx";
import { usePhoto } from "./use-photo.ts";
import { useTap } from "./use-tap.ts";

const usualReasons = [m.stops_fail_nobody, m.stops_fail_address, m.stops_fail_access, m.stops_fail_later];
const Reason = v.object({ note: required(text(maxCommentLength), m.reason_required) });

type Props = { stop: Stop; onClose: () => void; children: ReactNode };

export function FailDialog({ stop, onClose, children }: Props): ReactNode {
  const tap = useTap(stop);
  const photo = usePhoto();
  const form = useForm({
    draft: `fail-stop:${stopKey(stop)}`,
    initial: { reason: usualReasons[0]?.() ?? "", note: "" },
    schema: Reason,
    toRequest: ({ reason, note }) => ({ note: [reason, note].filter(Boolean).join("\n") }),
    fallback: m.stops_not_saved(),
    onSubmit: ({ note }) =>
      photo.whenReady((jpeg) => tap({ kind: "fail", note: note ?? "" }, jpeg).then(onClose)),
  });
  return (
    <Dialog title={m.stops_fail()} description={stop.customerName} onClose={onClose}>
      {children}
      <Form form={form}>
        <fieldset aria-label={m.kit_reason()} className="divide-y rounded-sm border">
          {[...usualReasons.map((reason) => reason()), ""].map((reason) => (
            <Radio
              key={reason}
              {...form.field("reason")}
              option={reason}
              className="flex min-h-11 items-center gap-3 px-3"
            >
              {reason || m.something_else()}
            </Radio>
          ))}
        </fieldset>
        <TextAreaField {...form.field("note")} label={m.stops_fail_details()} rows={2} />
        <PhotoField photo={photo} />
        <SubmitButton variant="danger" className="h-14! rounded-md! text-lg!">
          {m.stops_fail_confirm()}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

import { type Channel, channelLabels } from "@hamper/domain/messages/channels";
import { TestMessage } from "@hamper/domain/messages/message";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { fetchData } from "../../api.ts";
import { TextField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { toast } from "../../components/toast.tsx";

export function TestDialog({ channel, onClose }: { channel: Channel; onClose: () => void }): ReactNode {
  const form = useForm({ initial: { channel, to: "" }, schema: TestMessage, onSubmit: send });

  async function send(json: unknown): Promise<void> {
    await fetchData("/api/messages/test", { method: "POST", json });
    toast.success(m.msg_test_sent());
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={m.msg_test_send_by({ channel: channelLabels[channel]() })}
      submitLabel={m.msg_test_send()}
      onClose={onClose}
    >
      {channel === "email" ? (
        <TextField {...form.field("to")} type="email" autoComplete="email" label={m.email()} />
      ) : (
        <TextField {...form.field("to")} type="tel" autoComplete="tel" label={m.msg_test_to_phone()} />
      )}
    </FormDialog>
  );
}

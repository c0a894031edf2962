import { type Channel, channelLabels } from "@hamper/domain/messages/channels";
import { TestMessage } from "@hamper/domain/messages/message";
import type { Body } from "@hamper/domain/routes/call";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { TextField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { toast } from "../../components/toast.tsx";

export function TestDialog({ channel, onClose }: { channel: Channel; onClose: () => void }): ReactNode {
  const form = useForm({
    draft: `test-message:${channel}`,
    initial: { channel, to: "" },
    schema: TestMessage,
    onSubmit: send,
  });

  async function send(body: Body<"POST /api/messages/test">, { key }: Keyed): Promise<void> {
    await api("POST /api/messages/test", { body, key });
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

import { type Channel, channelLabels } from "@hamper/domain/messages/channels";
import { TestMessage } from "@hamper/domain/messages/message";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { fetchData } from "../../api.ts";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { toast } from "../../components/toast.tsx";

export function TestDialog({ channel, onClose }: { channel: Channel; onClose: () => void }): ReactNode {
  async function send(json: unknown): Promise<void> {
    await fetchData("/api/messages/test", { method: "POST", json });
    toast.success(m.msg_test_sent());
    onClose();
  }

  return (
    <Dialog title={m.msg_test_send_by({ channel: channelLabels[channel]() })} onClose={onClose}>
      <Form schema={TestMessage} read={({ to }) => ({ channel, to })} onSubmit={send}>
        {channel === "email" ? (
          <TextField name="to" type="email" autoComplete="email" label={m.email()} />
        ) : (
          <TextField name="to" type="tel" autoComplete="tel" label={m.msg_test_to_phone()} />
        )}
        <DialogActions>
          <SubmitButton>{m.msg_test_send()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

import { eventLabels, eventTypes } from "@hamper/domain/webhooks/event";
import { type CreatedWebhook, NewWebhook, type Webhook } from "@hamper/domain/webhooks/webhook";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { TextField } from "../../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { TickList } from "../../../components/form/tick-list.tsx";
import { changeWebhooks } from "./queries.ts";
import { SecretDialog } from "./secret-dialog.tsx";

/** With no webhook, adds one and then shows its secret. */
export function WebhookDialog({ webhook, onClose }: { webhook?: Webhook; onClose: () => void }): ReactNode {
  const [events, setEvents] = useState(webhook?.events ?? [...eventTypes]);
  const [created, setCreated] = useState<CreatedWebhook>();

  function save(json: unknown): Promise<void> {
    if (webhook) return changeWebhooks(`/${webhook.id}`, { method: "PATCH", json }).then(onClose);
    return changeWebhooks<CreatedWebhook>("", { method: "POST", json }).then(setCreated);
  }

  if (created) return <SecretDialog title={m.hooks_ready()} secret={created.secret} onClose={onClose} />;
  return (
    <Dialog title={webhook ? m.hooks_edit() : m.hooks_add()} onClose={onClose}>
      <Form schema={NewWebhook} read={({ url }) => ({ url, events })} onSubmit={save}>
        <TextField
          name="url"
          type="url"
          label={m.hooks_url()}
          hint={m.hooks_url_hint()}
          defaultValue={webhook?.url}
        />
        <TickList
          label={m.hooks_events()}
          options={eventTypes}
          labels={eventLabels}
          value={events}
          onChange={setEvents}
        />
        <DialogActions>
          <SubmitButton>{webhook ? m.save_changes() : m.hooks_add()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

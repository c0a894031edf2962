import type { SalesChannel } from "@hamper/domain/channels/channel";
import { required } from "@hamper/domain/input/fields";
import { changesFrom } from "@hamper/domain/merging/changes";
import type { Body } from "@hamper/domain/routes/call";
import { eventLabels, eventTypes } from "@hamper/domain/webhooks/event";
import { type CreatedWebhook, NewWebhook, type Webhook } from "@hamper/domain/webhooks/webhook";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { api } from "../../../api.ts";
import { SelectField, TextField } from "../../../components/form/fields.tsx";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { TickList } from "../../../components/form/tick-list.tsx";
import { type Keyed, useForm } from "../../../components/form/use-form.ts";
import { thenRefresh } from "./queries.ts";
import { SecretDialog } from "./secret-dialog.tsx";

const Chosen = v.object({
  ...NewWebhook.entries,
  channel: v.nullable(required(v.string(), m.hooks_channel_required)),
});

const everyOrder = "all";

type Props = { webhook?: Webhook; channels?: SalesChannel[]; onClose: () => void };

/** With no webhook, adds one and then shows its secret. */
export function WebhookDialog({ webhook, channels = [], onClose }: Props): ReactNode {
  const [created, setCreated] = useState<CreatedWebhook>();
  // Nothing is chosen at first, or a hurried owner would send an outside firm news of every order.
  const mustChoose = channels.length > 0;
  const form = useForm({
    draft: `webhook:${webhook?.id ?? "new"}`,
    initial: { url: webhook?.url ?? "", events: webhook?.events ?? [...eventTypes], channel: "" },
    live: webhook !== undefined,
    schema: Chosen,
    toRequest: (values) => ({ ...values, channel: mustChoose ? nameOf(values.channel) : null }),
    onSubmit: save,
  });

  function nameOf(choice: string): string | null {
    return choice === everyOrder ? null : (channels.find(({ id }) => id === choice)?.name ?? "");
  }

  function save(body: Body<"POST /api/webhooks">, { key }: Keyed): Promise<void> {
    if (!webhook) return thenRefresh(api("POST /api/webhooks", { body, key })).then(setCreated);
    const changes = changesFrom(form.values, form.was);
    return thenRefresh(
      api("PATCH /api/webhooks/:id", { params: { id: webhook.id }, body: changes, key }),
    ).then(onClose);
  }

  if (created) return <SecretDialog title={m.hooks_ready()} secret={created.secret} onClose={onClose} />;
  return (
    <FormDialog
      form={form}
      title={webhook ? m.hooks_edit() : m.hooks_add()}
      submitLabel={webhook ? m.save_changes() : m.hooks_add()}
      onClose={onClose}
    >
      <TextField {...form.field("url")} type="url" label={m.hooks_url()} hint={m.hooks_url_hint()} />
      {mustChoose && (
        <SelectField
          {...form.field("channel")}
          label={m.hooks_channel()}
          hint={m.hooks_channel_hint()}
          options={[
            { value: "", label: m.hooks_channel_choose(), disabled: true },
            ...channels.map(({ id, name }) => ({ value: id, label: m.hooks_only_channel({ name }) })),
            { value: everyOrder, label: m.hooks_every_order() },
          ]}
        />
      )}
      <TickList
        {...form.field("events")}
        label={m.hooks_events()}
        options={eventTypes}
        labels={eventLabels}
      />
    </FormDialog>
  );
}

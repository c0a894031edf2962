import { type CreatedApiKey, NewApiKey } from "@hamper/domain/partners/api-key";
import { type Scope, scopeLabels, scopes } from "@hamper/domain/partners/scopes";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { channelsQuery } from "../../../components/channels/queries.ts";
import { CopyField } from "../../../components/copy-field.tsx";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import type { Bound } from "../../../components/form/binding.ts";
import { Radio } from "../../../components/form/choices.tsx";
import { TextField } from "../../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { Switch } from "../../../components/form/switch.tsx";
import { TickList } from "../../../components/form/tick-list.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { createApiKey } from "./queries.ts";

const holders = [
  ["outside", m.channel_key_outside, m.channel_key_outside_hint],
  ["own", m.channel_key_own, m.channel_key_own_hint],
] as const;

export function CreateKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [created, setCreated] = useState<CreatedApiKey>();
  const form = useForm({
    draft: "new-api-key",
    initial: { holder: "outside", name: "", scopes: null as Scope[] | null },
    schema: NewApiKey,
    toRequest: ({ holder, name, scopes }) =>
      holder === "own" ? { name, scopes } : { name, channel: name.trim() || null },
    onSubmit: (request, { key }) => createApiKey(request, key).then(setCreated),
  });
  const { value: chosen, onChange: choose } = form.field("scopes");
  const isOwn = form.values.holder === "own";
  return (
    <Dialog title={created ? m.keys_ready() : m.keys_create_title()} onClose={onClose}>
      {created ? (
        <>
          <Banner tone="warning">{m.keys_shown_once()}</Banner>
          <CopyField label={m.keys_key()} value={created.key} hint={m.keys_usage()} />
          <DialogActions closeLabel={m.done()} />
        </>
      ) : (
        <Form form={form}>
          <fieldset>
            <legend className="mb-1.5 font-medium">{m.channel_key_for()}</legend>
            <div className="divide-y overflow-hidden rounded-sm border">
              {holders.map(([option, label, hint]) => (
                <Radio
                  key={option}
                  {...form.field("holder")}
                  option={option}
                  className="flex items-center gap-3 px-3 py-2"
                >
                  <span className="grid">
                    {label()} <span className="text-muted text-xs">{hint()}</span>
                  </span>
                </Radio>
              ))}
            </div>
          </fieldset>
          {isOwn ? (
            <TextField
              {...form.field("name")}
              label={m.panel_name()}
              hint={m.keys_name_hint()}
              autoComplete="off"
            />
          ) : (
            <FirmField {...form.field("name")} />
          )}
          {isOwn && (
            <Switch
              label={m.keys_full_access()}
              hint={m.keys_full_access_hint()}
              value={chosen === null}
              onChange={(full) => choose(full ? null : ["orders:read"])}
            />
          )}
          {isOwn && chosen && (
            <TickList
              label={m.keys_access()}
              options={scopes}
              labels={scopeLabels}
              value={chosen}
              onChange={choose}
            />
          )}
          <DialogActions>
            <SubmitButton>{m.keys_create()}</SubmitButton>
          </DialogActions>
        </Form>
      )}
    </Dialog>
  );
}

/** Suggests the channels that there are, since a name that differs by a letter would add another. */
function FirmField(field: Bound<string>): ReactNode {
  const listId = useId();
  const channels = useQuery(channelsQuery).data ?? [];
  const known = channels.find(({ name }) => name.toLowerCase() === field.value.trim().toLowerCase());
  return (
    <>
      <TextField
        {...field}
        label={m.panel_name()}
        hint={known ? m.channel_key_name_known(known) : m.channel_key_name_hint()}
        list={listId}
        autoComplete="off"
      />
      <datalist id={listId}>
        {channels.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}

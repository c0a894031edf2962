import { type CreatedApiKey, NewApiKey } from "@hamper/domain/partners/api-key";
import { type Scope, scopeLabels, scopes } from "@hamper/domain/partners/scopes";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { CopyField } from "../../../components/copy-field.tsx";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { TextField } from "../../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { Switch } from "../../../components/form/switch.tsx";
import { TickList } from "../../../components/form/tick-list.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { createApiKey } from "./queries.ts";

export function CreateKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [created, setCreated] = useState<CreatedApiKey>();
  const form = useForm({
    draft: "new-api-key",
    initial: { name: "", scopes: null as Scope[] | null },
    schema: NewApiKey,
    onSubmit: (request, { key }) => createApiKey(request, key).then(setCreated),
  });
  const { value: chosen, onChange: choose } = form.field("scopes");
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
          <TextField
            {...form.field("name")}
            label={m.panel_name()}
            hint={m.keys_name_hint()}
            autoComplete="off"
          />
          <Switch
            label={m.keys_full_access()}
            hint={m.keys_full_access_hint()}
            value={chosen === null}
            onChange={(full) => choose(full ? null : ["orders:read"])}
          />
          {chosen && (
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

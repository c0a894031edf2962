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
import { createApiKey } from "./queries.ts";

export function CreateKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [created, setCreated] = useState<CreatedApiKey>();
  const [chosen, setChosen] = useState<Scope[] | null>(null);
  return (
    <Dialog title={created ? m.keys_ready() : m.keys_create_title()} onClose={onClose}>
      {created ? (
        <>
          <Banner tone="warning">{m.keys_shown_once()}</Banner>
          <CopyField label={m.keys_key()} value={created.key} hint={m.keys_usage()} />
          <DialogActions closeLabel={m.done()} />
        </>
      ) : (
        <Form
          schema={NewApiKey}
          read={({ name }) => ({ name, scopes: chosen })}
          onSubmit={(request) => createApiKey(request).then(setCreated)}
        >
          <TextField name="name" label={m.panel_name()} hint={m.keys_name_hint()} autoComplete="off" />
          <Switch
            label={m.keys_full_access()}
            hint={m.keys_full_access_hint()}
            checked={chosen === null}
            onCheckedChange={(full) => setChosen(full ? null : ["orders:read"])}
          />
          {chosen && (
            <TickList
              label={m.keys_access()}
              options={scopes}
              labels={scopeLabels}
              value={chosen}
              onChange={setChosen}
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

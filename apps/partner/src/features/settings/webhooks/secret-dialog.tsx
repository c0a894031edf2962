import type { CreatedWebhook } from "@hamper/domain/webhooks/webhook";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { api } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { CopyField } from "../../../components/copy-field.tsx";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { thenRefresh } from "./queries.ts";

/** Asks first, and then shows the new secret. */
export function NewSecretDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [renewed, setRenewed] = useState<CreatedWebhook>();
  const form = useForm({
    draft: null,
    initial: {},
    schema: v.object({}),
    onSubmit: (_, { key }) =>
      thenRefresh(api("POST /api/webhooks/:id/secret", { params: { id }, key })).then(setRenewed),
  });
  if (renewed) return <SecretDialog title={m.hooks_new_secret()} secret={renewed.secret} onClose={onClose} />;
  return (
    <FormDialog
      form={form}
      title={m.hooks_new_secret()}
      description={m.hooks_new_secret_about()}
      submitLabel={m.hooks_replace_secret()}
      onClose={onClose}
    />
  );
}

type Props = { title: string; secret: string; onClose: () => void };

export function SecretDialog({ title, secret, onClose }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Banner tone="warning">{m.keys_shown_once()}</Banner>
      <CopyField label={m.hooks_secret()} value={secret} hint={m.hooks_secret_hint()} />
      <DialogActions closeLabel={m.done()} />
    </Dialog>
  );
}

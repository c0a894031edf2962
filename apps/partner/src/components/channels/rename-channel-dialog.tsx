import { ChannelPatch, type NamedChannel } from "@hamper/domain/channels/channel";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { TextField } from "../form/fields.tsx";
import { FormDialog } from "../form/form-dialog.tsx";
import { useForm } from "../form/use-form.ts";
import { changeChannel } from "./queries.ts";

type Props = { channel: NamedChannel; onClose: () => void };

export function RenameChannelDialog({ channel: { id, name }, onClose }: Props): ReactNode {
  const form = useForm({
    draft: `channel:${id}`,
    initial: { name },
    schema: ChannelPatch,
    onSubmit: (patch, { key }) => changeChannel(id, patch, key).then(onClose),
  });
  return (
    <FormDialog title={m.channel_rename()} form={form} submitLabel={m.grid_rename()} onClose={onClose}>
      <TextField {...form.field("name")} label={m.panel_name()} autoComplete="off" />
    </FormDialog>
  );
}

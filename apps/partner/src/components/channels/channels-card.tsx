import type { SalesChannel } from "@hamper/domain/channels/channel";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../button.tsx";
import { Toggle } from "../form/switch.tsx";
import { Section } from "../section.tsx";
import { toastFailure } from "../toast.tsx";
import { offerUndo } from "../undo.tsx";
import { useWrite } from "../use-write.ts";
import { changeChannel, channelsQuery } from "./queries.ts";
import { RenameChannelDialog } from "./rename-channel-dialog.tsx";

/** Nothing, for a laundry that has no channel. */
export function ChannelsCard(): ReactNode {
  const channels = useQuery(channelsQuery).data;
  if (!channels?.length) return null;
  return (
    <div className="card">
      <Section title={m.channels_title()}>
        <p className="text-muted text-xs">{m.channels_about()}</p>
        <ul className="divide-y">
          {channels.map((channel) => (
            <ChannelRow key={channel.id} channel={channel} />
          ))}
        </ul>
      </Section>
    </div>
  );
}

function ChannelRow({ channel }: { channel: SalesChannel }): ReactNode {
  const { id, name, messagesCustomers } = channel;
  const [renaming, setRenaming] = useState(false);
  const switchTo = (on: boolean, key: string): Promise<void> =>
    changeChannel(id, { messagesCustomers: on }, key);
  const toggle = useWrite({
    shown: messagesCustomers,
    send: switchTo,
    onSuccess: (_, on) =>
      offerUndo((on ? m.channel_now_messaged : m.channel_now_silent)({ name }), (key) => switchTo(!on, key), {
        subject: id,
      }),
    onError: toastFailure,
  });
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 py-2 first:pt-0 last:pb-0">
      <div className="flex min-w-0 items-center gap-1">
        <bdi className="wrap-anywhere font-medium">{name}</bdi>
        <IconButton
          size="sm"
          icon={Pencil}
          label={m.grid_rename_named({ name })}
          onClick={() => setRenaming(true)}
        />
      </div>
      <div className="flex items-center gap-3 text-muted">
        {m.channel_messages()}
        <Toggle
          aria-label={`${m.channel_messages()}: ${name}`}
          checked={messagesCustomers}
          onCheckedChange={(on) => toggle.mutate(on)}
        />
      </div>
      {renaming && <RenameChannelDialog channel={channel} onClose={() => setRenaming(false)} />}
    </li>
  );
}

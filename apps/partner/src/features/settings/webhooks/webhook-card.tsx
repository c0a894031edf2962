import { eventLabels, eventTypes } from "@hamper/domain/webhooks/event";
import type { Webhook } from "@hamper/domain/webhooks/webhook";
import { m } from "@hamper/messages";
import { Ellipsis, KeyRound, Pencil, Power, ScrollText, Send, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../../../api.ts";
import { Badge } from "../../../components/badge.tsx";
import { Banner } from "../../../components/banner.tsx";
import { Button, IconButton } from "../../../components/button.tsx";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { Menu, MenuItem } from "../../../components/menu.tsx";
import { toastFailure } from "../../../components/toast.tsx";
import { offerUndo } from "../../../components/undo.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { DeliveryLog } from "./delivery-log.tsx";
import { thenRefresh } from "./queries.ts";
import { NewSecretDialog } from "./secret-dialog.tsx";
import { SendButton } from "./send-button.tsx";
import { WebhookDialog } from "./webhook-dialog.tsx";

export function WebhookCard({ webhook }: { webhook: Webhook }): ReactNode {
  const { id, url, events, channel, enabled, failingSince, secretUnreadable } = webhook;
  const [open, setOpen] = useState<"edit" | "log" | "secret" | "delete">();
  const close = (): void => setOpen(undefined);
  const switchTo = (on: boolean, key: string): Promise<unknown> =>
    thenRefresh(api("PATCH /api/webhooks/:id", { params: { id }, body: { enabled: on }, key }));
  const toggle = useWrite({
    shown: enabled,
    send: switchTo,
    onSuccess: (_, on) =>
      offerUndo(on ? m.hooks_now_on() : m.hooks_now_off(), (key) => switchTo(!on, key), { subject: id }),
    onError: toastFailure,
  });

  return (
    <section aria-label={url} className="card grid gap-3 p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="grid gap-1">
          <h2 className="wrap-anywhere font-medium">
            <bdi dir="ltr">{url}</bdi>
          </h2>
          {channel && <p className="wrap-anywhere">{m.hooks_only_channel({ name: channel.name })}</p>}
          <p className="text-muted text-xs">
            {events.length === eventTypes.length
              ? m.hooks_all_events()
              : events.map((type) => eventLabels[type]()).join(" · ")}
          </p>
        </div>
        <Health {...webhook} />
      </div>
      {!enabled && failingSince && <Banner tone="warning">{m.hooks_switched_off()}</Banner>}
      {secretUnreadable && <Banner tone="warning">{m.hooks_secret_unreadable()}</Banner>}
      <div className="flex flex-wrap gap-2">
        {secretUnreadable ? (
          <Button size="sm" variant="primary" icon={KeyRound} onClick={() => setOpen("secret")}>
            {m.hooks_new_secret()}
          </Button>
        ) : (
          <SendButton
            icon={Send}
            deliver={(key) => api("POST /api/webhooks/:id/test", { params: { id }, key })}
          >
            {m.hooks_test()}
          </SendButton>
        )}
        <Button size="sm" icon={ScrollText} onClick={() => setOpen("log")}>
          {m.hooks_log()}
        </Button>
        <Menu trigger={<IconButton size="sm" icon={Ellipsis} label={m.more_actions()} className="ms-auto" />}>
          <MenuItem icon={Pencil} onSelect={() => setOpen("edit")}>
            {m.edit()}
          </MenuItem>
          <MenuItem icon={KeyRound} onSelect={() => setOpen("secret")}>
            {m.hooks_new_secret()}
          </MenuItem>
          <MenuItem icon={Power} onSelect={() => toggle.mutate(!enabled)}>
            {enabled ? m.hooks_switch_off() : m.hooks_switch_on()}
          </MenuItem>
          <MenuItem danger icon={Trash2} onSelect={() => setOpen("delete")}>
            {m.hooks_delete()}
          </MenuItem>
        </Menu>
      </div>
      {open === "edit" && <WebhookDialog webhook={webhook} onClose={close} />}
      {open === "log" && <DeliveryLog webhook={webhook} onClose={close} />}
      {open === "secret" && <NewSecretDialog id={id} onClose={close} />}
      {open === "delete" && (
        <ConfirmDialog
          danger
          title={m.hooks_delete_title()}
          description={m.hooks_delete_warning()}
          confirmLabel={m.hooks_delete()}
          onConfirm={(_, key) => thenRefresh(api("DELETE /api/webhooks/:id", { params: { id }, key }))}
          onClose={close}
        />
      )}
    </section>
  );
}

function Health({ enabled, failingSince, secretUnreadable }: Webhook): ReactNode {
  if (!enabled) return <Badge>{m.hooks_off()}</Badge>;
  if (secretUnreadable) return <Badge tone="warning">{m.hooks_waiting()}</Badge>;
  return failingSince ? (
    <Badge tone="danger">{m.hooks_failing()}</Badge>
  ) : (
    <Badge tone="success">{m.hooks_on()}</Badge>
  );
}

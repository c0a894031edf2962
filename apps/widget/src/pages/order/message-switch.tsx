import type { MessageSwitch as Setting } from "@hamper/domain/messages/message";
import { m } from "@hamper/messages";
import { Bell, type LucideIcon, MessageCircle } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { api } from "../../api.ts";
import { storefront } from "../../storefront.ts";
import { useLoaded } from "../../use-loaded.ts";
import { useOrderLink } from "./order-link.ts";
import { useAttempt } from "./use-attempt.tsx";
import { writeOnce } from "./write-once.ts";

/** Stops or restarts the messages about all of this customer's orders, and takes or withdraws their WhatsApp opt-in. */
export function MessageSwitch(): ReactNode {
  const { token } = useOrderLink();
  const loaded = useLoaded(
    useCallback(() => api("GET /api/order-links/:token/message-switch", { params: { token } }), [token]),
  );
  const [changed, setChanged] = useState<Setting>();
  const { failure, run } = useAttempt();
  const setting = changed ?? loaded.data;
  if (!setting?.available) return null;

  const { stopped, whatsapp } = setting;
  const params = { token };
  const setStopped = (stopped: boolean): Promise<void> =>
    writeOnce({ token, part: "messages", intent: { stopped } }, (key) =>
      api("POST /api/order-links/:token/message-switch", { params, body: { stopped }, key }),
    ).then(setChanged);
  const setOptedIn = (optedIn: boolean): Promise<void> =>
    writeOnce({ token, part: "messages", intent: { optedIn } }, (key) =>
      api("POST /api/order-links/:token/whatsapp-opt-in", { params, body: { optedIn }, key }),
    ).then(setChanged);
  return (
    <div>
      <Switch
        Icon={Bell}
        label={m.msg_switch_label()}
        hint={stopped ? m.link_messages_off() : m.link_messages_on()}
        on={!stopped}
        onToggle={() => run(() => setStopped(!stopped))}
      />
      {whatsapp && !stopped && (
        <Switch
          Icon={MessageCircle}
          label={m.msg_opt_in_switch({ laundry: storefront.name })}
          hint={whatsapp.optedIn ? m.msg_opt_in_on() : m.msg_opt_in_off()}
          on={whatsapp.optedIn}
          onToggle={() => run(() => setOptedIn(!whatsapp.optedIn))}
        />
      )}
      {failure}
    </div>
  );
}

type SwitchProps = { Icon: LucideIcon; label: string; hint: string; on: boolean; onToggle: () => void };

function Switch({ Icon, label, hint, on, onToggle }: SwitchProps): ReactNode {
  return (
    <label className="order-option">
      <Icon />
      <span>
        {label}
        <small>{hint}</small>
      </span>
      <input type="checkbox" role="switch" aria-checked={on} checked={on} onChange={onToggle} />
    </label>
  );
}

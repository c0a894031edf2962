import type { MessageSwitch as Setting } from "@hamper/domain/messages/message";
import { m } from "@hamper/messages";
import { Bell } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { request } from "../../api.ts";
import { useLoaded } from "../../use-loaded.ts";
import { linkPath, useOrderLink } from "./order-link.ts";
import { useAttempt } from "./use-attempt.tsx";

/** Stops or restarts the messages about all of this customer's orders. */
export function MessageSwitch(): ReactNode {
  const path = linkPath(useOrderLink().token, "/message-switch");
  const loaded = useLoaded(useCallback(() => request<Setting>(path), [path])).data;
  const [changed, setChanged] = useState<Setting>();
  const { failure, run } = useAttempt();
  const setting = changed ?? loaded;
  if (!setting?.available) return null;

  const toggle = (): Promise<void> =>
    request<Setting>(path, { method: "POST", json: { stopped: !setting.stopped } }).then(setChanged);
  return (
    <div>
      <label className="order-option">
        <Bell />
        <span>
          {m.msg_switch_label()}
          <small>{setting.stopped ? m.link_messages_off() : m.link_messages_on()}</small>
        </span>
        <input
          type="checkbox"
          role="switch"
          aria-checked={!setting.stopped}
          checked={!setting.stopped}
          onChange={() => run(toggle)}
        />
      </label>
      {failure}
    </div>
  );
}

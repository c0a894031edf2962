import type { Round } from "@hamper/domain/stops/stop";
import { describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { MapPin, MapPinOff } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useAccount } from "../../account/queries.ts";
import { classes } from "../../components/classes.ts";
import { Toggle } from "../../components/form/switch.tsx";
import { toast } from "../../components/toast.tsx";
import { type Logbook, writeLogbook } from "./logbook.ts";
import type { SharingState } from "./send-position.ts";
import { usePositionSharing } from "./use-position-sharing.ts";
import { synchroniseKey } from "./use-tap.ts";

type Status = { text: string; isTrouble?: boolean };

const troubles: Record<Exclude<SharingState, "shared" | "off_shift">, () => string> = {
  denied: m.van_share_denied,
  no_fix: m.van_share_no_fix,
  abroad: m.van_position_abroad,
  unsent: m.van_share_unsent,
};

/** The technician's own choice, which starts off. Beside it stands who can see what, right now. */
export function SharePosition({ logbook: { sharing, day } }: { logbook: Logbook }): ReactNode {
  const id = useId();
  const queryClient = useQueryClient();
  const technicianId = useAccount().id;
  const isOn = sharing === "on";
  const state = usePositionSharing(technicianId, isOn && isSecureContext && day?.shift.isOnShift === true);
  // Over plain HTTP a browser gives no position at all.
  if (!day || !isSecureContext) return null;

  function choose(on: boolean): void {
    writeLogbook(technicianId, () => ({ sharing: on ? "on" : "stopping" })).then(
      () => queryClient.invalidateQueries({ queryKey: synchroniseKey }),
      () => toast.error(m.stops_not_saved()),
    );
  }

  const { text, isTrouble } = statusOf(sharing, day.shift, state);
  const Icon = isOn ? MapPin : MapPinOff;
  return (
    <label htmlFor={id} className="flex min-h-14 cursor-pointer items-center gap-3 px-4 py-2">
      <Icon className={classes("size-5", state === "shared" ? "text-success" : "text-muted")} />
      <span className="grid min-w-0 flex-1">
        <span id={`${id}-label`} className="font-medium">
          {m.van_share()}
        </span>
        <span
          id={`${id}-status`}
          aria-live="polite"
          className={classes("text-sm", isTrouble ? "text-warning" : "text-muted")}
        >
          {text}
        </span>
      </span>
      <Toggle
        id={id}
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-status`}
        checked={isOn}
        onCheckedChange={choose}
      />
    </label>
  );
}

function statusOf(sharing: Logbook["sharing"], shift: Round["shift"], state?: SharingState): Status {
  if (sharing === "off") return { text: m.van_share_who() };
  if (sharing === "stopping") return { text: m.van_share_stopping() };
  if (!shift.hours) return { text: m.van_share_day_off() };
  if (!shift.isOnShift || state === "off_shift")
    return {
      text: m.van_share_paused({ hours: describeWindow(`${shift.hours.starts}-${shift.hours.ends}`) }),
    };
  if (!state) return { text: m.van_share_locating() };
  return state === "shared" ? { text: m.van_share_on() } : { text: troubles[state](), isTrouble: true };
}

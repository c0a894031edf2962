import type { Stop } from "@hamper/domain/stops/stop";
import type { TapAction } from "@hamper/domain/stops/tap";
import { useQueryClient } from "@tanstack/react-query";
import { useAccount } from "../../account/queries.ts";
import { ignoreSecondTap } from "./ignore-second-tap.ts";
import { logTap } from "./log-tap.ts";

/** Under "orders", so that the office's changes bring it on too. */
export const synchroniseKey = ["orders", "stops"];

/** Records an action at a stop. It resolves once the phone has saved it, without waiting for the server. */
export function useTap(stop: Stop): (action: TapAction, jpeg?: ArrayBuffer) => Promise<void> {
  const queryClient = useQueryClient();
  const technicianId = useAccount().id;
  return async (action, jpeg) => {
    ignoreSecondTap();
    await logTap(technicianId, stop, action, jpeg);
    void queryClient.invalidateQueries({ queryKey: synchroniseKey });
  };
}

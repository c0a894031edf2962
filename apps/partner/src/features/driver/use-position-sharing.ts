import { useEffect, useState } from "react";
import { useIsVisible } from "../../components/use-is-visible.ts";
import { type SharingState, sendPosition } from "./send-position.ts";

const everyMs = 20_000;

/** Sends the phone's position while it is wanted and the page is in front, and says how the last try went. */
export function usePositionSharing(technicianId: string, isWanted: boolean): SharingState | undefined {
  const [state, setState] = useState<SharingState>();
  const isActive = useIsVisible() && isWanted;

  useEffect(() => {
    if (!isActive) return;
    const stop = new AbortController();
    let timer: number | undefined;

    async function send(): Promise<void> {
      const next = await sendPosition(technicianId, stop.signal);
      if (stop.signal.aborted) return;
      setState(next);
      // After a "no", asking again would only nag. Coming back from the phone's settings starts afresh.
      if (next !== "denied") timer = window.setTimeout(send, everyMs);
    }

    void send();
    return () => {
      stop.abort();
      clearTimeout(timer);
      setState(undefined);
    };
  }, [isActive, technicianId]);

  useWakeLock(isActive && state !== "denied");
  return state;
}

/** A locked phone gives no position. The browser lets go of the lock when the page is hidden, so it is asked for again. */
function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    // A phone that is saving its battery refuses.
    const asked = navigator.wakeLock.request("screen").catch(() => undefined);
    return () => void asked.then((lock) => lock?.release());
  }, [isWanted]);
}

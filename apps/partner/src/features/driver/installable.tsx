import { type ReactNode, useEffect } from "react";

/** Makes the page a web app that opens with no signal. Browsers allow that over HTTPS and on localhost only. */
export function Installable(): ReactNode {
  useEffect(() => {
    if (!import.meta.env.PROD || !isSecureContext) return;
    navigator.serviceWorker.register("/partner/sw.js", { scope: "/partner/stops" }).catch(console.warn);
    // Otherwise a phone that is short of space may throw unsent taps away.
    void navigator.storage.persist();
  }, []);
  return (
    <>
      <link rel="manifest" href="/partner/stops.webmanifest" />
      <link rel="apple-touch-icon" href="/partner/icon-192.png" />
    </>
  );
}

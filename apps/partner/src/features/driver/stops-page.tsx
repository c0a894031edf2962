import { m } from "@hamper/messages";
import { applyBrandColour } from "@hamper/ui/brand-colour";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useLayoutEffect } from "react";
import { useAccount } from "../../account/queries.ts";
import { FailedState, Loaded, LoadingState } from "../../components/states.tsx";
import { useLiveUpdates } from "../../components/use-live-updates.ts";
import { DemoBanner } from "../demo/demo-banner.tsx";
import { useNotificationToasts } from "../notifications/use-notification-toasts.ts";
import { Installable } from "./installable.tsx";
import { logbookQuery } from "./logbook.ts";
import { Notices, SignalNotice } from "./notices.tsx";
import { PhoneHeader } from "./phone-header.tsx";
import { StopList } from "./stop-list.tsx";
import { synchronise } from "./synchronise.ts";
import { synchroniseKey } from "./use-tap.ts";

export function StopsPage(): ReactNode {
  const { id, partner } = useAccount();
  const logbook = useQuery(logbookQuery(id));
  const sync = useQuery({
    queryKey: synchroniseKey,
    queryFn: () => synchronise(id),
    refetchInterval: 30_000,
  });
  useLiveUpdates();
  useNotificationToasts();
  useLayoutEffect(() => applyBrandColour(partner.brandColour), [partner.brandColour]);

  return (
    <div className="min-h-dvh text-base">
      <title>{m.stops_title()}</title>
      <Installable />
      <DemoBanner />
      <header className="sticky top-0 z-10 border-b bg-surface">
        <PhoneHeader onRefresh={() => sync.refetch()} />
        {sync.error && logbook.data?.stops && <SignalNotice error={sync.error} logbook={logbook.data} />}
        <div className="mx-auto grid max-h-[40dvh] max-w-lg gap-2 overflow-y-auto px-3 pb-2 empty:hidden">
          {logbook.data && <Notices logbook={logbook.data} />}
        </div>
      </header>
      <main className="mx-auto grid max-w-lg grid-cols-1 gap-4 p-3 pb-10">
        <Loaded query={logbook}>
          {(saved) => (
            <>
              {saved.stops && <StopList logbook={saved} />}
              {!saved.stops &&
                (sync.error ? (
                  <FailedState error={sync.error} onRetry={() => sync.refetch()} />
                ) : (
                  <LoadingState />
                ))}
            </>
          )}
        </Loaded>
      </main>
    </div>
  );
}

import { m } from "@hamper/messages";
import { applyBrandColour } from "@hamper/ui/brand-colour";
import { Outlet } from "@tanstack/react-router";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { useAccount, useMay } from "../../account/queries.ts";
import { OtherAccountNotice } from "../../components/other-account-notice.tsx";
import { useLiveUpdates } from "../../components/use-live-updates.ts";
import { DemoBanner } from "../demo/demo-banner.tsx";
import { useNotificationToasts } from "../notifications/use-notification-toasts.ts";
import { QuickFind } from "../quick-find/quick-find.tsx";
import { RestoreBanner } from "../restore/restore-banner.tsx";
import { Header } from "./header.tsx";
import { OpenDialog } from "./open-dialog.tsx";
import { OpenOrder } from "./open-order.tsx";
import { Sidebar } from "./sidebar.tsx";
import { useShortcut } from "./use-shortcut.ts";
import { useSidebar } from "./use-sidebar.ts";

/** What surrounds every office screen. */
export function Shell(): ReactNode {
  const { brandColour } = useAccount().partner;
  const sidebar = useSidebar();
  const may = useMay();
  const [finding, setFinding] = useState(false);
  useShortcut("k", () => setFinding(may("office") && !finding));
  useLiveUpdates();
  useNotificationToasts();
  useLayoutEffect(() => applyBrandColour(brandColour), [brandColour]);

  return (
    <div className="flex min-h-dvh print:min-h-0">
      <a
        href="#screen"
        className="card fixed start-2 -top-20 z-50 px-3 py-2 font-medium focus:top-2 print:hidden"
      >
        {m.shell_skip()}
      </a>
      <Sidebar {...sidebar} onFind={() => setFinding(true)} />
      {/* --screen is the height left by the demo's banner, for screens that fill the window. */}
      <div className="flex min-w-0 flex-1 flex-col bg-surface [--screen:100dvh] has-[>[role=note]]:[--screen:calc(100dvh-1.75rem)]">
        <DemoBanner />
        <RestoreBanner />
        <Header sidebar={sidebar} />
        <main id="screen" tabIndex={-1} className="flex-1 outline-none">
          <Outlet />
        </main>
      </div>
      <OtherAccountNotice />
      <OpenOrder />
      <OpenDialog />
      {finding && <QuickFind onClose={() => setFinding(false)} />}
    </div>
  );
}

import { m } from "@hamper/messages";
import { CatchBoundary, lazyRouteComponent } from "@tanstack/react-router";
import { type ReactNode, Suspense } from "react";
import { CrashedState } from "../../components/boundary.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useOrderDialog } from "../../components/orders/order-dialogs.ts";

const AskedDialog = lazyRouteComponent(() => import("../order-panel/asked-dialog.tsx"), "AskedDialog");

/** The dialog that `openOrderDialog` asked for. If it fails, the screen beneath carries on. */
export function OpenDialog(): ReactNode {
  const [dialog, close] = useOrderDialog();
  if (!dialog) return null;
  return (
    <CatchBoundary
      getResetKey={() => dialog.kind}
      errorComponent={(crash) => (
        <Dialog title={m.panel_untitled()} onClose={close}>
          <CrashedState {...crash} />
        </Dialog>
      )}
    >
      <Suspense>
        <AskedDialog dialog={dialog} onClose={close} />
      </Suspense>
    </CatchBoundary>
  );
}

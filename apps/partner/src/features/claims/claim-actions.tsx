import type { Claim } from "@hamper/domain/stops/claim";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { lazyRouteComponent } from "@tanstack/react-router";
import { type ReactNode, Suspense, useState } from "react";
import { api } from "../../api.ts";
import { Boundary } from "../../components/boundary.tsx";
import { Button } from "../../components/button.tsx";
import { refreshOrders } from "../../components/orders/queries.ts";
import { offerOrderUndo } from "../../components/orders/take-back.ts";
import { toastFailure } from "../../components/toast.tsx";
import { useWrite } from "../../components/use-write.ts";

// Claims show on the first screen, which has no forms.
const SetAsideDialog = lazyRouteComponent(() => import("./set-aside-dialog.tsx"), "SetAsideDialog");

export function ClaimActions({ claim }: { claim: Claim }): ReactNode {
  const { id, orderId, reference, technicianName: name, status, obstacle } = claim;
  const queryClient = useQueryClient();
  const [settingAside, setSettingAside] = useState(false);
  const afterwards = { onError: toastFailure, onSettled: () => refreshOrders(queryClient) };
  const accept = useWrite({
    send: (_, key) => api("POST /api/claims/:id/accept", { params: { id }, key }),
    onSuccess: ({ eventId }) =>
      offerOrderUndo(m.claims_accepted_toast({ reference, name }), {
        id: orderId ?? "",
        ref_no: reference,
        eventIds: eventId === null ? [] : [eventId],
      }),
    ...afterwards,
  });
  const reopen = useWrite({
    send: (_, key) => api("POST /api/claims/:id/reopen", { params: { id }, key }),
    ...afterwards,
  });

  if (status === "set_aside") {
    return (
      <Button size="sm" busy={reopen.isPending} onClick={() => reopen.mutate()}>
        {m.claims_reopen()}
      </Button>
    );
  }
  if (status !== "open") return null;
  return (
    <div className="flex flex-wrap gap-2">
      {!obstacle && (
        <Button variant="primary" busy={accept.isPending} onClick={() => accept.mutate()}>
          {m.claims_accept()}
        </Button>
      )}
      <Button onClick={() => setSettingAside(true)}>{m.claims_set_aside()}</Button>
      {settingAside && (
        <Boundary>
          <Suspense>
            <SetAsideDialog claim={claim} onClose={() => setSettingAside(false)} />
          </Suspense>
        </Boundary>
      )}
    </div>
  );
}

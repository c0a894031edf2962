import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Notice } from "../components/notice.tsx";
import { Pending } from "../components/pending.tsx";
import { storefront } from "../storefront.ts";
import { useLoaded } from "../use-loaded.ts";

const loadQrCode = (): Promise<typeof import("@hamper/ui/qr-code")> => import("@hamper/ui/qr-code");

export function QrDialog({ order, onClose }: { order: CustomerOrder; onClose: () => void }): ReactNode {
  const { data: qr, ...loading } = useLoaded(loadQrCode);
  const reference = order.ref_no;
  return (
    <Dialog title={m.order_title({ reference })} onClose={onClose}>
      <p className="muted">{m.booking_qr_hint()}</p>
      {qr ? (
        <qr.QrCode value={order.order_link} label={m.booking_qr_label({ reference })} size={224} />
      ) : (
        <Pending {...loading} />
      )}
      {storefront.trial && <Notice tone="info">{m.qr_needs_public_address()}</Notice>}
      <Button look="quiet" onClick={onClose}>
        {m.close()}
      </Button>
    </Dialog>
  );
}

import { linkTokenOf } from "@hamper/domain/order-links/link-token";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { urlOf } from "@hamper/domain/routes/url-of";
import "./order-actions.css";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { CalendarPlus, Printer, QrCode } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../components/button.tsx";
import { QrDialog } from "./qr-dialog.tsx";

export function OrderActions({ order }: { order: CustomerOrder }): ReactNode {
  const [showsQr, setShowsQr] = useState(false);
  const token = linkTokenOf(order);
  return (
    <div className="order-actions screen-only">
      <Button onClick={() => setShowsQr(true)}>
        <QrCode />
        {m.booking_show_qr()}
      </Button>
      {!isHandedOver(order.stage) && (
        <a
          className="button secondary"
          href={urlOf("GET /api/order-links/:token/calendar.ics", { params: { token } })}
          download
        >
          <CalendarPlus />
          {m.booking_add_to_calendar()}
        </a>
      )}
      <Button onClick={() => window.print()}>
        <Printer />
        {m.print()}
      </Button>
      {showsQr && <QrDialog order={order} onClose={() => setShowsQr(false)} />}
    </div>
  );
}

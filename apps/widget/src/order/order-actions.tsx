import { linkTokenOf } from "@hamper/domain/order-links/link-token";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { urlOf } from "@hamper/domain/routes/url-of";
import "./order-actions.css";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { CalendarPlus, Printer, QrCode } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../components/button.tsx";
import { Notice } from "../components/notice.tsx";
import { QrDialog } from "./qr-dialog.tsx";

export function OrderActions({ order }: { order: CustomerOrder }): ReactNode {
  const [showsQr, setShowsQr] = useState(false);
  const [hint, setHint] = useState<string>();
  const token = linkTokenOf(order);

  /** A sandbox blocks downloads and printing without a word. Only printing tells us that it began. */
  function warnIfFramed(words: string): void {
    if (parent !== window) setHint(words);
  }

  function print(): void {
    warnIfFramed(m.booking_print_blocked());
    addEventListener("beforeprint", () => setHint(undefined), { once: true });
    window.print();
  }

  return (
    <div className="order-actions screen-only">
      {hint && <Notice tone="info">{hint}</Notice>}
      <Button onClick={() => setShowsQr(true)}>
        <QrCode />
        {m.booking_show_qr()}
      </Button>
      {!isHandedOver(order.stage) && (
        <a
          className="button secondary"
          href={urlOf("GET /api/order-links/:token/calendar.ics", { params: { token } })}
          download
          onClick={() => warnIfFramed(m.booking_calendar_blocked())}
        >
          <CalendarPlus />
          {m.booking_add_to_calendar()}
        </a>
      )}
      <Button onClick={print}>
        <Printer />
        {m.print()}
      </Button>
      {showsQr && <QrDialog order={order} onClose={() => setShowsQr(false)} />}
    </div>
  );
}

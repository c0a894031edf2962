import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { storefront } from "../storefront.ts";

export function HelpLine(): ReactNode {
  const { helpPhone, bookingEmail } = storefront;
  if (!helpPhone && !bookingEmail) return null;
  return (
    <p className="help-line">
      <span>{m.booking_help()}</span>
      {helpPhone && (
        <a href={`tel:${helpPhone.replace(/[^+\d]/g, "")}`} target="_top" dir="ltr">
          {helpPhone}
        </a>
      )}
      {bookingEmail && (
        <a
          className="help-email"
          href={`mailto:${bookingEmail}`}
          target="_top"
          dir="ltr"
          title={bookingEmail}
        >
          <span>{bookingEmail}</span>
        </a>
      )}
    </p>
  );
}

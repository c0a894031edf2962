import { formatPhone } from "@hamper/domain/customers/phone";
import type { ReactNode } from "react";

/** Keeps the plus on the left and the groups in order, also beside Arabic text. */
export function PhoneNumber({ e164 }: { e164: string }): ReactNode {
  return (
    <bdi dir="ltr" style={{ whiteSpace: "nowrap" }}>
      {formatPhone(e164)}
    </bdi>
  );
}

import "./whatsapp-opt-in.css";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useDraft } from "../draft.ts";
import { storefront } from "../storefront.ts";

/** WhatsApp's rule: the customer chooses it, and is told whose messages they are choosing. */
export function WhatsappOptIn(): ReactNode {
  const optedIn = useDraft((draft) => draft.whatsappOptIn);
  if (!storefront.whatsapp) return null;
  return (
    <label className="whatsapp-opt-in">
      <input
        type="checkbox"
        checked={optedIn}
        onChange={({ target }) => useDraft.setState({ whatsappOptIn: target.checked })}
      />
      <span>{m.msg_opt_in_ask({ laundry: storefront.name })}</span>
    </label>
  );
}

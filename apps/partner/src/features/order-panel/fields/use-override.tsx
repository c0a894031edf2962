import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { isRefusal } from "../../../api.ts";
import { Checkbox } from "../../../components/checkbox.tsx";
import type { SlotDraft } from "./slot-fields.tsx";

type Override = {
  override: boolean;
  /** Offers the override, if that would get past this failure. */
  offer: (error: unknown) => void;
  checkbox: ReactNode;
};

/** Staff may take a closed, full or early slot, but only the one that they were warned about. */
export function useOverride(slots: SlotDraft[]): Override {
  const chosen = slots.map(({ date, time }) => `${date} ${time}`).join();
  const [warning, setWarning] = useState<{ about: string; overridden: boolean }>();
  const warned = warning?.about === chosen;

  function offer(error: unknown): void {
    // A day that is too soon is past, which nobody can override.
    const isPast = isRefusal(error, "too_soon") && error.field?.endsWith(".date");
    if (isRefusal(error, "slot_closed", "slot_full", "too_soon") && !isPast)
      setWarning({ about: chosen, overridden: false });
  }

  const checkbox = warned && (
    <Checkbox
      warning
      label={m.panel_override()}
      checked={warning.overridden}
      onChange={({ target }) => setWarning({ about: chosen, overridden: target.checked })}
    />
  );
  return { override: warned && warning.overridden, offer, checkbox };
}

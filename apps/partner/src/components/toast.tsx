import { m } from "@hamper/messages";
import type { CSSProperties, ReactNode } from "react";
import { Toaster, toast } from "sonner";
import { describeFailure } from "../api.ts";

export { toast };

export function toastFailure(error: unknown): void {
  toast.error(describeFailure(error));
}

/** "Changes saved" from a moment ago must not stand beside a refusal. One that offers Undo stays. */
export function dismissSuccesses(): void {
  for (const shown of toast.getToasts())
    if ("type" in shown && shown.type === "success" && !shown.action) toast.dismiss(shown.id);
}

const look = {
  fontFamily: "var(--font)",
  "--normal-bg": "var(--ink)",
  "--normal-text": "var(--surface)",
  "--normal-border": "var(--ink)",
} as CSSProperties;

/** Where toasts appear. It is rendered once, beside the router. */
export function Toasts(): ReactNode {
  return (
    <Toaster
      className="print:hidden"
      position="bottom-center"
      offset={{ bottom: "var(--toasts-bottom, 1.5rem)" }}
      mobileOffset={{ bottom: "var(--toasts-bottom, 1rem)" }}
      duration={5000}
      visibleToasts={3}
      containerAriaLabel={m.kit_toasts()}
      style={look}
      toastOptions={{ descriptionClassName: "text-inherit!" }}
    />
  );
}

import { m } from "@hamper/messages";
import type { CSSProperties, ReactNode } from "react";
import { Toaster, toast } from "sonner";
import { describeFailure } from "../api.ts";

export { toast };

export function toastFailure(error: unknown): void {
  toast.error(describeFailure(error));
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
      position="bottom-center"
      duration={5000}
      visibleToasts={3}
      containerAriaLabel={m.kit_toasts()}
      style={look}
      toastOptions={{ descriptionClassName: "text-inherit!" }}
    />
  );
}

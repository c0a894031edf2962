import { m } from "@hamper/messages";
import type { CSSProperties, ReactNode } from "react";
import { Toaster } from "sonner";

const look = {
  fontFamily: "var(--font)",
  "--normal-bg": "var(--ink)",
  "--normal-text": "var(--surface)",
  "--normal-border": "var(--ink)",
} as CSSProperties;

/** Raise one with sonner's `toast`. */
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

import { m } from "@hamper/messages";
import type { CSSProperties } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { toast as sonner, Toaster } from "sonner";
import { describeFailure } from "../api.ts";

export const toast = sonner;

export function toastFailure(error: unknown): void {
  toast.error(describeFailure(error));
}

const look = {
  fontFamily: "var(--font)",
  "--normal-bg": "var(--ink)",
  "--normal-text": "var(--surface)",
  "--normal-border": "var(--ink)",
} as CSSProperties;

// The toaster arrives with the first screen that can raise a toast, and must be listening by then.
flushSync(() =>
  createRoot(document.body.appendChild(document.createElement("div"))).render(
    <Toaster
      position="bottom-center"
      duration={5000}
      visibleToasts={3}
      containerAriaLabel={m.kit_toasts()}
      style={look}
      toastOptions={{ descriptionClassName: "text-inherit!" }}
    />,
  ),
);

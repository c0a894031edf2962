import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";
import { Dialog } from "radix-ui";
import { createContext, type ReactNode, useLayoutEffect, useState } from "react";
import { classes } from "./classes.ts";

const doubleClickMs = 500;

type Props = Dialog.DialogContentProps & { onClose: () => void };

/** What Cancel does besides closing. Escape and the cross only close, and leave a draft for next time. */
export const OnCancel = createContext<(() => void) | undefined>(undefined);

/** What dialogs and sheets share. It is open while it is rendered, and gives the focus back when it goes. */
export function Modal({ onClose, className, children, ...content }: Props): ReactNode {
  const [opener] = useState(findOpener);
  // The second half of the double click that opened it must neither press something in it, nor close it.
  const [openedAt] = useState(() => performance.now());
  useLayoutEffect(ignoreSecondClick, []);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Dialog.Content
          className={classes(
            "fixed z-40 flex flex-col bg-surface shadow-lg outline-none motion-safe:animate-enter",
            className,
          )}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            opener?.focus();
          }}
          onInteractOutside={(event) => {
            const isOnToast =
              event.target instanceof Element && event.target.closest("[data-sonner-toaster]");
            if (isOnToast || performance.now() - openedAt < doubleClickMs) event.preventDefault();
          }}
          {...content}
        >
          <OnCancel value={undefined}>{children}</OnCancel>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** A menu's item is gone by the time the modal closes, so the menu's button stands for it. */
function findOpener(): HTMLElement | null {
  const focused = document.activeElement as HTMLElement | null;
  const menuButtonId = focused?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  return menuButtonId ? document.getElementById(menuButtonId) : focused;
}

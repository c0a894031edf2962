import { m } from "@hamper/messages";
import { X } from "lucide-react";
import { Dialog as Parts } from "radix-ui";
import { type ReactNode, use } from "react";
import { Boundary } from "./boundary.tsx";
import { Button, IconButton } from "./button.tsx";
import { classes } from "./classes.ts";
import { Modal, OnCancel } from "./modal.tsx";

export type DialogProps = {
  title: string;
  description?: string;
  wide?: boolean;
  /** For a workspace of two columns. */
  widest?: boolean;
  onClose: () => void;
  children?: ReactNode;
};

/** Open while it is rendered. A stray click outside never discards what was typed. */
export function Dialog({ title, description, wide, widest, onClose, children }: DialogProps): ReactNode {
  return (
    <Modal
      onClose={onClose}
      onInteractOutside={(event) => event.preventDefault()}
      {...(!description && { "aria-describedby": undefined })}
      className={classes(
        "inset-x-3 top-[8dvh] mx-auto max-h-[84dvh] scroll-pt-12 scroll-pb-16 gap-4 overflow-y-auto rounded-md p-5 [--enter-y:0.5rem]",
        widest ? "max-w-6xl" : wide ? "max-w-2xl" : "max-w-md",
      )}
    >
      <div className="grid gap-1 pe-8">
        <Parts.Title className="wrap-anywhere font-semibold text-base">{title}</Parts.Title>
        {description && <Parts.Description className="text-muted">{description}</Parts.Description>}
      </div>
      <Boundary>{children}</Boundary>
      <IconButton icon={X} label={m.close()} onClick={onClose} className="absolute end-3 top-3" />
    </Modal>
  );
}

/** The way out, then the dialog's own buttons. */
export function DialogActions({
  closeLabel = m.kit_cancel(),
  sticky,
  children,
}: {
  closeLabel?: string;
  /** They stay in view while a long dialog scrolls. */
  sticky?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <div
      className={classes(
        "flex flex-wrap justify-end gap-2",
        sticky ? "-bottom-5 -mx-5 -mb-5 sticky border-t bg-surface px-5 py-3" : "pt-1",
      )}
    >
      <Parts.Close asChild>
        <Button onClick={use(OnCancel)}>{closeLabel}</Button>
      </Parts.Close>
      {children}
    </div>
  );
}

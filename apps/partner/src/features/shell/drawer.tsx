import { m } from "@hamper/messages";
import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import { IconButton } from "../../components/button.tsx";
import { Modal } from "../../components/modal.tsx";

/** The sidebar on a phone. */
export function Drawer({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactNode {
  return (
    <Modal
      onClose={onClose}
      aria-describedby={undefined}
      className="inset-y-0 start-0 w-72 [--enter-x:-2rem] rtl:[--enter-x:2rem]"
    >
      <Dialog.Title className="sr-only">{m.shell_navigation()}</Dialog.Title>
      {children}
      <IconButton icon={X} label={m.close()} onClick={onClose} className="absolute end-1 top-1" />
    </Modal>
  );
}

import { m } from "@hamper/messages";
import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import { Boundary } from "./boundary.tsx";
import { IconButton } from "./button.tsx";
import { Modal } from "./modal.tsx";

type Props = {
  title: string;
  /** Stands beside the title. */
  badge?: ReactNode;
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
};

/** A panel over the end of the screen, open while it is rendered. */
export function Sheet({ title, badge, actions, onClose, children }: Props): ReactNode {
  return (
    <Modal
      onClose={onClose}
      aria-describedby={undefined}
      onOpenAutoFocus={(event) => {
        event.preventDefault();
        (event.target as HTMLElement).focus();
      }}
      className="inset-y-0 end-0 w-full [--enter-x:2rem] md:w-140 md:border-s rtl:[--enter-x:-2rem]"
    >
      <div className="flex h-12 shrink-0 items-center gap-2 border-b ps-4 pe-2 md:ps-5">
        <Dialog.Title className="truncate font-semibold text-base tabular-nums">{title}</Dialog.Title>
        {badge}
        <div className="ms-auto flex">
          {actions}
          <IconButton icon={X} label={m.close()} onClick={onClose} />
        </div>
      </div>
      <div className="relative flex-1 overflow-y-auto">
        <Boundary>{children}</Boundary>
      </div>
    </Modal>
  );
}

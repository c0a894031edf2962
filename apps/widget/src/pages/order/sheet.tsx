import "./sheet.css";
import { m } from "@hamper/messages";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useAttempt } from "./use-attempt.tsx";

type Props = { title: string; onClose: () => void; footer: ReactNode; children: ReactNode };

/** A dialog that rises from the foot of a phone, with its buttons pinned under one scroll area. */
export function Sheet({ title, onClose, footer, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <button type="button" className="button quiet sheet-close" aria-label={m.close()} onClick={onClose}>
        <X />
      </button>
      <div className="sheet-body">{children}</div>
      <div className="stack tight sheet-footer">{footer}</div>
    </Dialog>
  );
}

type AskProps = Omit<Props, "footer"> & {
  confirmLabel: string;
  keepLabel?: string;
  disabled?: boolean;
  /** What confirming agrees to. It stays beside the button, where it cannot scroll out of sight. */
  terms?: ReactNode;
  onConfirm: () => Promise<unknown>;
};

/** A sheet that sends one request. It closes when that succeeds, and otherwise says why and keeps what was typed. */
export function AskSheet({
  confirmLabel,
  keepLabel,
  disabled,
  terms,
  onConfirm,
  children,
  ...sheet
}: AskProps): ReactNode {
  const { busy, failure, run } = useAttempt();
  const footer = (
    <>
      {failure}
      {terms}
      <div className="answers">
        {keepLabel && <Button onClick={sheet.onClose}>{keepLabel}</Button>}
        <Button
          look="primary"
          busy={busy}
          disabled={disabled}
          onClick={() => run(() => onConfirm().then(sheet.onClose))}
        >
          {confirmLabel}
        </Button>
      </div>
    </>
  );
  return (
    <Sheet {...sheet} footer={footer}>
      <div className="stack">{children}</div>
    </Sheet>
  );
}

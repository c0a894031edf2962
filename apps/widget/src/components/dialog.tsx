import "./dialog.css";
import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";
import { type ReactNode, useEffect, useId, useRef } from "react";

type Props = { title: string; wide?: boolean; onClose: () => void; children: ReactNode };

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    ignoreSecondClick();
    return () => {
      // The button that closed it may lie over one that books.
      ignoreSecondClick();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}

import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Button } from "./button.tsx";

/** The offers on screen, oldest first. The keyboard answers the last. */
const offers: object[] = [];

const waiting: (() => void)[] = [];

/** A toast that nobody asked for would cover Undo with its own button, so it waits its turn. */
export function whenUndoHasGone(show: () => void): void {
  if (offers.length > 0) waiting.push(show);
  else show();
}

const shortcut = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘Z" : "Ctrl+Z";

/** A dialog keeps the focus to itself, so Ctrl+Z presses this from anywhere. */
export function UndoButton({ onUndo }: { onUndo: () => Promise<void> }): ReactNode {
  const undoing = useMutation({ mutationFn: onUndo });
  const press = (): unknown => undoing.isIdle && undoing.mutate();
  useUndoKey(press);
  return (
    <Button
      size="sm"
      className="ms-auto"
      busy={undoing.isPending}
      aria-keyshortcuts="Control+Z Meta+Z"
      onClick={press}
    >
      {m.stops_undo()}
      <kbd aria-hidden dir="ltr" className="pointer-coarse:hidden font-normal font-sans text-muted">
        {shortcut}
      </kbd>
    </Button>
  );
}

function useUndoKey(press: () => void): void {
  const onUndoKey = useEffectEvent(press);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // In a field that was typed in since, the key undoes the typing.
    const typedIn = new WeakSet<EventTarget>();
    addEventListener("beforeinput", ({ target }) => target && typedIn.add(target), { signal });
    addEventListener(
      "keydown",
      (event) => {
        if (offers.at(-1) !== listening || !isUndoKey(event) || (event.target && typedIn.has(event.target)))
          return;
        event.preventDefault();
        onUndoKey();
      },
      { signal },
    );
    offers.push(listening);
    return () => {
      listening.abort();
      offers.splice(offers.indexOf(listening), 1);
      if (offers.length === 0) for (const show of waiting.splice(0)) show();
    };
  }, []);
}

/** On an Arabic keyboard only `code` says which key it was. */
function isUndoKey({ key, code, ctrlKey, metaKey, shiftKey, altKey, repeat }: KeyboardEvent): boolean {
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
  return isZ && (ctrlKey || metaKey) && !shiftKey && !altKey && !repeat;
}

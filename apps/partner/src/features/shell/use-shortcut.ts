import { useEffect, useEffectEvent } from "react";

/** Runs on Ctrl or Cmd with a letter, wherever the focus is. */
export function useShortcut(letter: string, run: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // On an Arabic keyboard only `code` says which key it was.
    const pressed = event.key === letter || event.code === `Key${letter.toUpperCase()}`;
    if (!pressed || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

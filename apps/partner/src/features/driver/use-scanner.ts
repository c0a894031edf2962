import { orderIdIn } from "@hamper/domain/vans/read-tag";
import { useEffect, useEffectEvent } from "react";

/**
 * Hears a keyboard scanner, wherever the focus is. It reads which key was pressed, since an Arabic layout would turn
 * a code's letters into its own. What a person types into a field is left to that field's form.
 */
export function useScanner(onScan: (code: string) => void): void {
  const scanned = useEffectEvent(onScan);
  useEffect(() => {
    let keys = "";
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };

    function hear(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key !== "Enter" && event.key !== "Tab") {
        keys += characterAt(event.code);
        return;
      }
      const code = keys;
      keys = "";
      const isTyped = event.target instanceof HTMLInputElement && event.target.type === "text";
      if (isTyped ? !orderIdIn(code) : !code) return;
      // Enter would press whatever has the focus.
      event.preventDefault();
      event.stopPropagation();
      scanned(code);
    }

    addEventListener("keydown", hear, options);
    addEventListener("pointerdown", () => (keys = ""), options);
    return () => listening.abort();
  }, []);
}

function characterAt(place: string): string {
  if (place === "Minus" || place === "NumpadSubtract") return "-";
  if (place === "Slash") return "/";
  return /^(?:Key|Digit|Numpad)(\w)$/.exec(place)?.[1] ?? "";
}

import type { MouseEvent, ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button } from "../components/button.tsx";

/** Draws more of the prices beside it. It may then be gone, so the keyboard goes on from the first new row. */
export function MoreRows({ onDraw, children }: { onDraw: () => void; children: ReactNode }): ReactNode {
  function draw({ currentTarget: { parentElement: list } }: MouseEvent): void {
    const rows = (): HTMLElement[] => [...(list?.querySelectorAll<HTMLElement>(".count-row") ?? [])];
    const earlier = new Set(rows());
    flushSync(onDraw);
    rows()
      .find((row) => !earlier.has(row))
      ?.focus();
  }
  return <Button onClick={draw}>{children}</Button>;
}

import { useEffect, useState } from "react";
import { readKept, writeKept } from "./kept.ts";
import { useOrderLink } from "./order-link.ts";

/** `useState` for what the customer has typed or opened: it outlives a reload and a change of language, in this tab. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const key = `order ${useOrderLink().token} ${name}`;
  const [value, setValue] = useState<Value>(() => readKept(key) ?? initial);

  // Written at once, because a sheet may close in the same moment as it clears its words.
  function keep(next: Value): void {
    setValue(next);
    writeKept(key, next === initial ? undefined : next);
  }

  return [value, keep];
}

/** The same for state that another hook holds: `opening` is what an earlier load left. */
export function useOpening<Value>(name: string): Value | undefined {
  return useKept<Value | undefined>(name, undefined)[0];
}

export function useKeeping(name: string, value: object | undefined): void {
  const key = `order ${useOrderLink().token} ${name}`;
  useEffect(() => writeKept(key, value));
}

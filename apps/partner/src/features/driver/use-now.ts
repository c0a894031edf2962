import { useEffect, useReducer } from "react";

const tickMs = 15_000;

/** The server's time, as well as the phone can tell. It ticks, so that Undo ends and Overdue begins on time. */
export function useNow(clockCorrectionMs: number): Date {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, tickMs);
    return () => clearInterval(timer);
  }, []);
  return new Date(Date.now() + clockCorrectionMs);
}

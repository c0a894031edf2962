import type { Tracking } from "@hamper/domain/order-links/tracking";
import type { Body } from "@hamper/domain/routes/call";
import { urlOf } from "@hamper/domain/routes/url-of";
import { createContext, use, useCallback, useEffect, useRef, useState } from "react";
import { api } from "../../api.ts";
import { writeOnce } from "./write-once.ts";

/** For a network that lets no event stream through. */
const pollMs = 30_000;

type Action = Body<"POST /api/order-links/:token/actions">;

type Calls = {
  /** Acts on the order, then refreshes the page: also after a refusal, which means it was behind. */
  act: (action: Action) => Promise<void>;
  refresh: () => Promise<void>;
};

type Linked = Tracking & Calls & { token: string };

export const OrderLink = createContext<Linked | null>(null);

/** The order behind the link, for any section of its page. */
export function useOrderLink(): Linked {
  const linked = use(OrderLink);
  if (!linked) throw new Error("This belongs inside the order page");
  return linked;
}

/** Keeps the order fresh while the page is in view. After a failure, the last good answer stays. */
export function useTracking(token: string): Calls & { tracking?: Tracking; error?: unknown } {
  const [state, setState] = useState<{ tracking?: Tracking; error?: unknown }>({});
  const turns = useRef({ asked: 0, shown: 0 }).current;

  const refresh = useCallback(async () => {
    turns.asked += 1;
    const turn = turns.asked;
    const outcome = await api("GET /api/order-links/:token/tracking", { params: { token } }).then(
      (tracking) => ({ tracking, error: undefined }),
      (error: unknown) => ({ error }),
    );
    if (turn < turns.shown) return;
    turns.shown = turn;
    setState((old) => ({ ...old, ...outcome }));
  }, [token, turns]);

  useEffect(() => {
    refresh();
    return watch(token, refresh);
  }, [token, refresh]);

  async function act(action: Action): Promise<void> {
    await writeOnce({ token, part: "action", intent: action }, (key) =>
      api("POST /api/order-links/:token/actions", { params: { token }, body: action, key }),
    ).finally(refresh);
  }

  return { ...state, refresh, act };
}

/** A hidden page lets go of its stream, and catches up as it reconnects. */
function watch(token: string, refresh: () => void): () => void {
  let source: EventSource | undefined;
  function connect(): void {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(urlOf("GET /api/order-links/:token/live", { params: { token } }));
    source.onopen = refresh;
    source.onmessage = refresh;
  }
  connect();
  document.addEventListener("visibilitychange", connect);
  const poll = setInterval(() => document.hidden || refresh(), pollMs);
  return () => {
    source?.close();
    document.removeEventListener("visibilitychange", connect);
    clearInterval(poll);
  };
}

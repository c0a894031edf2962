import type { OrderChange } from "@hamper/domain/orders/listing";
import { urlOf } from "@hamper/domain/routes/url-of";
import { type Query, type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { isStaleAfter } from "./live-scope.ts";
import { useIsVisible } from "./use-is-visible.ts";

const reconnectMs = 5000;
const burstPauseMs = 250;

/**
 * Refreshes the queries that each announcement makes stale. While there is no stream, every try
 * at one polls instead. A hidden tab lets go: over HTTP/1.1 a browser has six connections to a site.
 */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();
  const visible = useIsVisible();
  useEffect(() => (visible ? listen(queryClient) : undefined), [visible, queryClient]);
}

function listen(queryClient: QueryClient): () => void {
  const refresh = refresherOf(queryClient);
  let source: EventSource;
  let reconnection: number | undefined;

  function connect(): void {
    source = new EventSource(urlOf("GET /api/live"));
    // Anything may have changed while nobody was listening.
    source.onopen = async () => {
      const joined = queryClient.getQueryCache().findAll({ predicate: isFirstFetch });
      await queryClient.invalidateQueries();
      queryClient.invalidateQueries({ predicate: (query) => joined.includes(query) });
    };
    source.onmessage = ({ data }) => refresh(data);
    // By itself, EventSource gives up for good after one 503.
    source.onerror = () => {
      source.close();
      reconnection = window.setTimeout(connect, reconnectMs);
      // The stream also ends with the sign-in, which these requests find out.
      queryClient.invalidateQueries(undefined, { cancelRefetch: false });
    };
  }

  connect();
  return () => {
    source.close();
    clearTimeout(reconnection);
  };
}

/** The first announcement refreshes at once. All that arrive meanwhile share one more refresh. */
function refresherOf(queryClient: QueryClient): (announcement: string) => Promise<void> {
  const waiting = new Map<string, (OrderChange | undefined)[]>();
  return async (announcement) => {
    const [topic = "", change] = announcement.split(/ (.*)/);
    const isRefreshing = waiting.has(topic);
    const heard = waiting.get(topic) ?? [];
    heard.push(change ? JSON.parse(change) : undefined);
    if (isRefreshing) return;
    waiting.set(topic, heard);
    while (heard.length > 0) {
      const changes = heard.splice(0);
      const stale = queryClient.getQueryCache().findAll({
        queryKey: [topic],
        predicate: (query) => changes.some((one) => isStaleAfter(query, one)),
      });
      if (stale.some(isFirstFetch)) heard.push(...changes);
      await queryClient.invalidateQueries({ predicate: (query) => stale.includes(query) });
      await new Promise((resume) => setTimeout(resume, burstPauseMs));
    }
    waiting.delete(topic);
  };
}

/** A refresh joins it instead of starting again, so its answer may be older than the change. */
function isFirstFetch({ state }: Query): boolean {
  return state.fetchStatus === "fetching" && state.data === undefined;
}

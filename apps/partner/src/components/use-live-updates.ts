import { urlOf } from "@hamper/domain/routes/url-of";
import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect, useSyncExternalStore } from "react";

const reconnectMs = 5000;
const burstPauseMs = 250;

/**
 * Refreshes the queries of each topic that the server announces. While there is no stream, every try
 * at one polls instead. A hidden tab lets go: over HTTP/1.1 a browser has six connections to a site.
 */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();
  const visible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  useEffect(() => (visible ? listen(queryClient) : undefined), [visible, queryClient]);
}

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener("visibilitychange", notify);
  return () => document.removeEventListener("visibilitychange", notify);
}

function listen(queryClient: QueryClient): () => void {
  const refresh = refresherOf(queryClient);
  let source: EventSource;
  let reconnection: number | undefined;

  function connect(): void {
    source = new EventSource(urlOf("GET /api/live"));
    // Anything may have changed while nobody was listening.
    source.onopen = () => queryClient.invalidateQueries();
    source.onmessage = ({ data: topic }) => refresh(topic);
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
function refresherOf(queryClient: QueryClient): (topic: string) => Promise<void> {
  const stale = new Set<string>();
  const refreshing = new Set<string>();
  return async (topic) => {
    stale.add(topic);
    if (refreshing.has(topic)) return;
    refreshing.add(topic);
    while (stale.delete(topic)) {
      // A first fetch is joined, not restarted, and its answer may be older than this announcement.
      if (queryClient.isFetching({ queryKey: [topic], predicate: ({ state }) => state.data === undefined }))
        stale.add(topic);
      await queryClient.invalidateQueries({ queryKey: [topic] });
      await new Promise((resume) => setTimeout(resume, burstPauseMs));
    }
    refreshing.delete(topic);
  };
}

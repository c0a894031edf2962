import { isLiveLink, orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Announcement, liveChannel } from "../../platform/live/announce.ts";
import { type LiveStream, openLiveStream, sendLiveStream } from "../../platform/live/live-stream.ts";

/** Anyone with the link may listen, so a new page takes the place of the oldest beyond this. */
const maxPagesPerOrder = 5;

/** Tells an open order page that its order has news, and nothing more. A stream ends with its link. */
export async function liveRoute(api: Api, installation: Installation): Promise<void> {
  const pages = new Map<string, Set<LiveStream>>();

  function hear(payload: string): void {
    const { topic, orderId = "" }: Announcement = JSON.parse(payload);
    // The page does not show what became of the messages that were sent about it.
    if (topic === "messages") return;
    for (const stream of pages.get(orderId) ?? []) stream.tell("order");
  }
  function catchUp(): void {
    for (const streams of pages.values()) for (const stream of streams) stream.tell("order");
  }

  const stopListening = await installation.listen(liveChannel, hear, catchUp);
  api.addHook("preClose", async () => {
    for (const streams of pages.values()) for (const stream of streams) stream.end();
  });
  api.addHook("onClose", () => stopListening());

  api.handle("GET /api/order-links/:token/live", async ({ params }, reply) => {
    const { order } = await orderAtLink(installation.db, params.token);
    const streams = pages.get(order.id) ?? new Set();
    const stream = openLiveStream(() => isLiveLink(installation.db, params.token));
    pages.set(order.id, streams.add(stream));
    for (const old of [...streams].slice(0, -maxPagesPerOrder)) old.end();
    stream.body.once("close", () => {
      streams.delete(stream);
      if (streams.size === 0) pages.delete(order.id);
    });
    return sendLiveStream(reply, stream);
  });
}

import { isLiveLink, orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Announcement, liveChannel } from "../../platform/live/announce.ts";
import { type LiveStream, openLiveStream, sendLiveStream } from "../../platform/live/live-stream.ts";
import { findRouteProgress } from "./find-route-progress.ts";
import { shownOf, type Watched, watchRoutes } from "./watch-routes.ts";

/** Anyone with the link may listen, so a new page takes the place of the oldest beyond this. */
const maxPagesPerOrder = 5;

type OpenOrder = Watched & { streams: Set<LiveStream> };

/** Tells an open order page that its order or its route has news, and nothing more. A stream ends with its link. */
export async function liveRoute(api: Api, installation: Installation): Promise<void> {
  const open = new Map<string, OpenOrder>();
  const routes = watchRoutes(installation, (error) => api.log.error(error));

  function tell(orderId: string, news: "order" | "route"): void {
    for (const stream of open.get(orderId)?.streams ?? []) stream.tell(news);
  }
  function hear(payload: string): void {
    const announcement: Announcement = JSON.parse(payload);
    // The page does not show what became of the messages that were sent about it.
    if (announcement.topic === "messages") return;
    tell(announcement.orderId ?? "", "order");
    routes.hear(announcement, [...open.values()]);
  }
  function catchUp(): void {
    for (const orderId of open.keys()) tell(orderId, "order");
    void routes.look([...open.values()]);
  }

  const stopListening = await installation.listen(liveChannel, hear, catchUp);
  api.addHook("preClose", async () => {
    for (const { streams } of open.values()) for (const stream of streams) stream.end();
    open.clear();
    await routes.look([]);
  });
  api.addHook("onClose", () => stopListening());

  api.handle("GET /api/order-links/:token/live", async ({ params: { token } }, reply) => {
    const { caller, order } = await orderAtLink(installation.db, token);
    const { id: orderId, partnerId } = order;
    // The page fetches as its stream opens, so it is never behind this.
    const shown = shownOf(await findRouteProgress(installation, caller.partner, order));
    const watched = open.get(orderId) ?? {
      ...{ orderId, partnerId, token, shown, streams: new Set<LiveStream>() },
      onNews: () => tell(orderId, "route"),
    };
    const { streams } = watched;
    const stream = openLiveStream(() => isLiveLink(installation.db, token));
    streams.add(stream);
    watched.token = token;
    open.set(orderId, watched);
    for (const old of [...streams].slice(0, -maxPagesPerOrder)) old.end();
    stream.body.once("close", () => {
      streams.delete(stream);
      if (streams.size === 0) open.delete(orderId);
    });
    return sendLiveStream(reply, stream);
  });
}

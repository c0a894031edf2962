import { may } from "@hamper/domain/people/roles";
import { signedInCaller, signInCookie } from "../../identity/accounts/sign-ins.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Announcement, liveChannel } from "../../platform/live/announce.ts";
import { type LiveStream, openLiveStream, sendLiveStream } from "../../platform/live/live-stream.ts";

export async function liveRoutes(api: Api, installation: Installation): Promise<void> {
  const screens = new Set<{ partnerId: string; seesOrders: boolean; stream: LiveStream }>();

  function hear(payload: string): void {
    const { partnerId, topic, ...change }: Announcement = JSON.parse(payload);
    const inFull = change.orderId ? `${topic} ${JSON.stringify(change)}` : topic;
    for (const screen of screens)
      if (screen.partnerId === partnerId) screen.stream.tell(screen.seesOrders ? inFull : topic);
  }
  function endStreams(): void {
    for (const { stream } of screens) stream.end();
  }

  // Nobody knows which topics were missed. A screen whose stream ends refreshes them all, and opens another.
  const stopListening = await installation.listen(liveChannel, hear, endStreams);
  // A stream never finishes by itself, so the server would wait for it for ever.
  api.addHook("preClose", async () => endStreams());
  api.addHook("onClose", () => stopListening());

  api.handle("GET /api/live", ({ caller, cookies }, reply) => {
    const stream = openLiveStream(async () =>
      Boolean(await signedInCaller(installation, cookies[signInCookie] ?? "")),
    );
    const seesOrders = caller.actor.kind === "person" && may(caller.actor.role, "orders");
    const screen = { partnerId: caller.partner.id, seesOrders, stream };
    screens.add(screen);
    stream.body.once("close", () => screens.delete(screen));
    return sendLiveStream(reply, stream);
  });
}

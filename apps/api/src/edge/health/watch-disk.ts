import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { FastifyInstance } from "fastify";
import { notify } from "../../care/notifications/notify.ts";
import { allPartnerIds } from "../../identity/partners/partner.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";

/**
 * Below its floor of free space the embedded database takes no more work, and `/healthz` says so. People can
 * still sign in and read. The disk is asked each time, so it recovers as soon as there is room.
 */
export function watchDisk(app: FastifyInstance, installation: Installation): void {
  const { embedded } = installation;
  if (!embedded) return;
  let wasFull = false;

  app.addHook("onRequest", async ({ method, routeOptions: { url, config }, log }) => {
    const writes = !["GET", "HEAD", "OPTIONS"].includes(method) && config.declaration?.access !== "entry";
    if (!writes && url !== "/healthz") return;
    const isFull = !(await embedded.hasRoom());
    if (isFull !== wasFull) {
      wasFull = isFull;
      await tellEveryone(installation, isFull).catch((err) => log.warn({ err }, "Nobody could be told"));
    }
    if (isFull) throw new Refusal("unavailable", m.hosting_disk_full());
  });
}

async function tellEveryone(installation: Installation, isFull: boolean): Promise<void> {
  const { db } = installation;
  for (const partnerId of await allPartnerIds(db)) {
    if (isFull) await notify(installation, db, { partnerId, kind: "disk_full" });
    await announce(db, { partnerId, topic: "status" });
  }
}

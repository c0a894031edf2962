import { hasFailed, requestsKept } from "@hamper/domain/partners/key-request";
import type { FastifyInstance } from "fastify";
import { bearerKey } from "../../identity/api-keys/bearer-key.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";
import { noteRequest } from "./note-request.ts";
import { saveRequests } from "./save-requests.ts";
import type { NotedRequest } from "./tables.ts";

declare module "fastify" {
  interface FastifyInstance {
    /** Saves the requests that this server has noted so far. It never throws. */
    saveKeyRequests(): Promise<void>;
  }
}

const saveEveryMs = 3000;

/** Made-up keys must not fill the memory. One that was let in always has room. */
const maxKeysWaiting = 200;

/**
 * Notes each request that comes with a key, once it is answered, and saves them in batches. They wait under the key's
 * fingerprint, since a revoked key, or a route that does not exist, never gets as far as having a caller.
 */
export function logKeyRequests(app: FastifyInstance, { db, now }: Installation): void {
  const waiting = new Map<string, NotedRequest[]>();
  let saving = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function saveWaiting(): Promise<void> {
    const batch = new Map(waiting);
    waiting.clear();
    if (batch.size > 0)
      await saveRequests(db, batch).catch((err) =>
        app.log.warn({ err }, "Keys' requests could not be saved"),
      );
  }

  app.decorate("saveKeyRequests", () => {
    saving = saving.then(saveWaiting);
    return saving;
  });

  app.addHook("onResponse", (request, reply, done) => {
    const key = bearerKey(request.headers);
    const keyHash = key && fingerprint(key);
    if (keyHash && (request.caller || waiting.has(keyHash) || waiting.size < maxKeysWaiting)) {
      const noted = waiting.get(keyHash) ?? [];
      noted.push(noteRequest(request, reply, now()));
      waiting.set(keyHash, noted.length > 2 * requestsKept.newest ? thoseKept(noted) : noted);
    }
    done();
  });

  app.addHook("onListen", async () => {
    timer = setInterval(app.saveKeyRequests, saveEveryMs).unref();
  });

  app.addHook("onClose", async () => {
    clearInterval(timer);
    await app.saveKeyRequests();
  });
}

function thoseKept(noted: NotedRequest[]): NotedRequest[] {
  const { newest, failures } = requestsKept;
  return [...noted.slice(0, -newest).filter(hasFailed).slice(-failures), ...noted.slice(-newest)];
}

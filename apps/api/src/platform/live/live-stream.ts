import { PassThrough, type Readable } from "node:stream";
import type { FastifyReply } from "fastify";

/** Proxies commonly drop a connection that has been silent for a minute. */
export const heartbeatMs = 25_000;
const heartbeat = ":\n\n";

export type LiveStream = { body: Readable; tell: (line: string) => void; end: () => void };

/**
 * One screen's server-sent events. Each is a line that starts with a stale topic.
 * The sign-in is checked before every write, and the stream ends with it.
 */
export function openLiveStream(isSignedIn: () => Promise<boolean>): LiveStream {
  const body = new PassThrough();
  const waiting = new Set<string>();

  /** Whatever arrives during the check joins the same write, so a burst costs few queries. */
  async function send(frame: string): Promise<void> {
    const checking = waiting.size > 0;
    waiting.add(frame);
    if (checking) return;
    const signedIn = await isSignedIn().catch(() => false);
    if (!signedIn) body.end();
    if (body.writable) body.write([...waiting].join(""));
    waiting.clear();
  }

  const pulse = setInterval(() => send(heartbeat), heartbeatMs);
  body.once("close", () => clearInterval(pulse));
  // The headers leave with the first bytes.
  body.write(heartbeat);
  return { body, tell: (line) => send(`data: ${line}\n\n`), end: () => body.end() };
}

/** Without X-Accel-Buffering, nginx holds events back until its buffer fills. */
export function sendLiveStream(reply: FastifyReply, { body }: LiveStream): FastifyReply {
  return reply
    .headers({ "content-type": "text/event-stream", "x-accel-buffering": "no", connection: "close" })
    .send(body);
}

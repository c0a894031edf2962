import type { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import type { Installation } from "./platform/installation/installation.ts";

/** For the requests and jobs in hand. A job that takes longer runs again at the next start. */
const graceMs = 5000;
/** Docker kills whatever is still there after ten seconds. */
const deadlineMs = 9000;
const sweepMs = 100;

/** Ends the process on SIGINT or SIGTERM, whatever is hanging. Call it before the server listens. */
export function stopOnSignal(app: FastifyInstance, installation: Installation): void {
  const sockets = new Set<Socket>();
  app.server.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });

  /** Browsers connect ahead of need, and Node does not count a connection that has said nothing as idle. */
  function dropIdleConnections(): void {
    app.server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  async function close(): Promise<number> {
    setInterval(dropIdleConnections, sweepMs);
    const requests = Promise.race([app.close(), setTimeout(graceMs)]);
    await Promise.allSettled([requests, installation.queue.stop({ timeout: graceMs, close: false })]);
    for (const socket of sockets) socket.destroy();
    await installation.close();
    return 0;
  }

  async function giveUp(): Promise<number> {
    await setTimeout(deadlineMs);
    app.log.error("The database did not close in time. Whatever was acknowledged is kept");
    return 1;
  }

  // The listeners stay, because under npm one Ctrl+C arrives twice: from the terminal, and passed on.
  new Promise<void>((resolve) => {
    process.on("SIGINT", resolve).on("SIGTERM", resolve);
    whenScriptEnds(resolve);
  })
    .then(() => Promise.race([close(), giveUp()]))
    .then((exitCode) => process.exit(exitCode));
}

/** A signal to `npm start` ends the shell that runs the script, and gets no further. */
function whenScriptEnds(stop: () => void): void {
  if (process.env.npm_package_name !== "hamper-booking") return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), 500).unref();
}

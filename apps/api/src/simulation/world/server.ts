import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import { buildApp } from "../../app.ts";
import { restoreBackup } from "../../edge/backups/restore-backup.ts";
import { writeBackup } from "../../edge/backups/write-backup.ts";
import { installationOn } from "../../open-installation.ts";
import { readConfig } from "../../platform/config/config.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { emptyStorage, temporaryFolder } from "./storage.ts";

/** Hamper on a database of its own. `app` and `installation` are new after each start. */
export type Server = {
  app: FastifyInstance;
  installation: Installation;
  /** Every answer of 500 so far, to anyone, and every job that threw what nobody expected. */
  crashes: { where: string; about: string; cause?: string }[];
  restart: () => Promise<void>;
  /** Backs up, and starts again from that backup on an empty database. */
  moveByBackup: () => Promise<void>;
  close: () => Promise<void>;
};

const secret = "a secret for the simulation";

export async function startServer(
  environment: NodeJS.ProcessEnv,
  now: () => Date,
  onClock: (opened: Installation) => Installation,
  postgresUrl?: string,
): Promise<Server> {
  const dataDir = await temporaryFolder();
  let storage = await emptyStorage(dataDir, postgresUrl);
  const crashes: Server["crashes"] = [];

  async function start(): Promise<Pick<Server, "app" | "installation">> {
    const config = readConfig({ ...environment, DATA_DIR: dataDir, DATABASE_URL: storage.url });
    const installation = onClock(await installationOn(await storage.open(), config, secret, now));
    return { installation, app: notingCrashes(buildApp(installation), crashes) };
  }

  async function stop(): Promise<void> {
    await server.app.close();
    await server.installation.close();
  }

  const server: Server = {
    ...(await start()),
    crashes,
    async restart(): Promise<void> {
      await stop();
      Object.assign(server, await start());
    },
    async moveByBackup(): Promise<void> {
      const file = join(dataDir, "move.gz");
      await writeBackup(server.installation, file);
      await stop();
      storage = await emptyStorage(dataDir, postgresUrl);
      Object.assign(server, await start());
      await restoreBackup(server.installation, file);
    },
    close: () => stop().finally(() => rm(dataDir, { recursive: true })),
  };
  return server;
}

function notingCrashes(app: FastifyInstance, crashes: Server["crashes"]): FastifyInstance {
  const causes = new WeakMap<object, Error>();
  app.addHook("onError", async (request, _reply, error) => void causes.set(request, error));
  return app.addHook("onSend", async (request, { statusCode }) => {
    if (statusCode !== 500) return;
    const where = `${request.method} ${request.routeOptions.url}`;
    crashes.push({
      where,
      about: `${request.url} ${JSON.stringify(request.body)}`,
      cause: causes.get(request)?.stack,
    });
  });
}

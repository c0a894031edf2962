import { execFile, execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { newDataDir, startServer } from "./testing/command.ts";
import { createDatabase } from "./testing/postgres-server.ts";

const inCheckout = (name) => new URL(`../../../${name}`, import.meta.url);

/** Reading the file needs Compose's client, but no engine. */
const compose = [["docker", "compose"], ["docker-compose"]].find(
  ([program, ...words]) => spawnSync(program, [...words, "version"]).status === 0,
);

function composedWith(dotEnv) {
  const cwd = newDataDir();
  copyFileSync(inCheckout("docker-compose.yml"), join(cwd, "docker-compose.yml"));
  if (dotEnv) writeFileSync(join(cwd, ".env"), dotEnv);
  const [program, ...words] = compose;
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  return JSON.parse(execFileSync(program, [...words, "config", "--format", "json"], { cwd, env })).services;
}

describe.skipIf(!compose)("Compose", () => {
  test("with no settings, it keeps the port, password and volumes of an existing installation", () => {
    const { hamper, postgres } = composedWith();

    expect(hamper).toMatchObject({
      environment: { PORT: "3000", PGPASSWORD: "hamper" },
      ports: [{ host_ip: "127.0.0.1", published: "3000", target: 3000 }],
      volumes: [{ source: "hamper", target: "/data" }],
    });
    expect(postgres).toMatchObject({ image: "postgres:17", volumes: [{ source: "postgres" }] });
  });

  test("PORT moves it, HOST and DATA_DIR cannot break it, and any password will do", () => {
    const { hamper, postgres } = composedWith(
      "PORT=8080\nHOST=127.0.0.1\nDATA_DIR=./data\nPOSTGRES_PASSWORD='p@ss/w#rd?%41'\n",
    );

    expect(hamper.ports).toMatchObject([{ host_ip: "127.0.0.1", published: "8080", target: 8080 }]);
    expect(hamper.environment).toMatchObject({
      HOST: "0.0.0.0",
      PORT: "8080",
      DATA_DIR: "/data",
      DATABASE_URL: "postgres://hamper@postgres/hamper",
      PGPASSWORD: "p@ss/w#rd?%41",
    });
    expect(postgres.environment.POSTGRES_PASSWORD).toBe("p@ss/w#rd?%41");
  });
});

test("the image's health check follows PORT", async () => {
  const [, ...check] = JSON.parse(
    /^HEALTHCHECK .*CMD (.+)$/m.exec(readFileSync(inCheckout("Dockerfile"), "utf8"))[1],
  );
  const server = await startServer({
    DATABASE_URL: await createDatabase(process.env.TEST_POSTGRES_URL),
    DATA_DIR: newDataDir(),
  });
  onTestFinished(() => server.stop("SIGKILL"));
  const runCheck = () =>
    promisify(execFile)(process.execPath, check, { env: { PORT: new URL(server.origin).port } });

  await expect(runCheck()).resolves.toMatchObject({ stderr: "" });
  await server.stop();
  await expect(runCheck()).rejects.toMatchObject({ code: 1 });
});

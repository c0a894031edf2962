import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { newDataDir, startServer } from "./testing/command.ts";
import { createDatabase } from "./testing/postgres-server.ts";

test("a database that has stopped answering does not keep the process alive", async () => {
  const url = new URL(await createDatabase(process.env.TEST_POSTGRES_URL));
  const [port, links] = [url.port, []];
  const network = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    links.push(
      near.on("error", () => {}),
      far.on("error", () => {}),
    );
    near.pipe(far).pipe(near);
  });
  await once(network.listen(0, "127.0.0.1"), "listening");
  url.port = network.address().port;
  const server = await startServer({ DATABASE_URL: url.href, DATA_DIR: newDataDir() });
  onTestFinished(async () => {
    await server.stop("SIGKILL");
    for (const link of links) link.destroy();
  });

  network.close();
  for (const link of links) link.unpipe().pause();

  expect(await server.stop()).toBe(1);
  expect(server.output()).toContain("The database did not close in time");
});

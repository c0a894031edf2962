import { expect, onTestFinished, test } from "vitest";
import { hamper, newDataDir, startServer } from "../testing/command.ts";
import { tokenOf } from "../testing/visitor.ts";

async function postTo(env, path, bodyFor) {
  const server = await startServer(env);
  onTestFinished(() => server.stop("SIGKILL"));
  const response = await fetch(server.origin + path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(bodyFor(server)),
  });
  const answer = await response.json();
  await server.stop();
  return answer;
}

test("a locked-out owner gets back in from the command line", async () => {
  const env = { DATA_DIR: newDataDir() };
  await postTo(env, "/api/set-up", (server) => ({
    token: tokenOf(/\S+set-up\?\S+/.exec(server.output())[0]),
    businessName: "Palm Laundry",
    firstName: "Noura",
    email: "noura@example.com",
    password: "long forgotten",
  }));

  const { stdout } = await hamper(env, "user", "reset", "Noura@example.com");
  const answer = await postTo(env, "/api/access-link/password", () => ({
    token: tokenOf(stdout),
    password: "fresh linen",
  }));

  expect(answer.data).toMatchObject({ role: "owner", email: "noura@example.com" });
}, 180_000);

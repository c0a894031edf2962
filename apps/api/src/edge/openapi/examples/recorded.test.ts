import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../server.ts";
import { createLaundry } from "../../../testing/laundry.ts";
import { documentOf } from "../../../testing/reference.ts";

const remedy = "Run: pnpm --filter @hamper/api record-examples";

test("every call has an example of its request and of its answer, which fit their schemas, and its error codes", async () => {
  const { operations, problemsAgainst } = await documentOf(await createLaundry());

  expect(operations.length).toBeGreaterThan(60);
  for (const { name, parameters, requestBody, responses, "x-codeSamples": samples } of operations) {
    const [success, ...refusals] = Object.values(responses);
    const parts = [
      ...parameters.filter(({ required, example }) => required || example !== undefined),
      requestBody?.content["application/json"] ?? requestBody?.content["text/csv"],
      ...Object.values(success.content),
    ].filter(Boolean);

    expect(samples?.[0].source, `${name}. ${remedy}`).toMatch(/^curl /);
    for (const { schema, example } of parts) {
      expect(example, `${name}. ${remedy}`).toBeDefined();
      expect(problemsAgainst(schema, example), `${name}. ${remedy}`).toEqual([]);
    }
    expect(refusals.map(({ description }) => description).join(), name).toContain("`unauthenticated`: ");
  }
});

test("every webhook has an example that fits its schema", async () => {
  const { webhooks, problemsAgainst, components } = await documentOf(await createLaundry());

  for (const [type, { post }] of Object.entries(webhooks)) {
    const { schema, example } = post.requestBody.content["application/json"];
    expect(problemsAgainst(schema, example), `${type}. ${remedy}`).toEqual([]);
    expect(problemsAgainst(components.schemas.WebhookEvent, example), type).toEqual([]);
  }
});

test("the curl examples of a booking and a list work in a shell", async () => {
  const laundry = await createLaundry();
  await listen(laundry.app, laundry.installation);
  onTestFinished(() => laundry.app.close());
  const { operation } = await documentOf(laundry);
  const env = {
    PATH: process.env.PATH,
    HAMPER_URL: laundry.installation.config.origin,
    HAMPER_KEY: laundry.key,
  };
  async function run(id) {
    const { stdout } = await promisify(execFile)("sh", ["-c", operation(id)["x-codeSamples"][0].source], {
      env,
    });
    return JSON.parse(stdout).data;
  }

  const { id } = await run("createOrder");

  expect(await run("listOrders")).toMatchObject([{ id }]);
});

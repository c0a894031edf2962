import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../server.ts";
import { createLaundry } from "../../testing/laundry.ts";

/** Each curl example of a page, with the JSON that the page shows straight after it. */
function examplesIn(page) {
  const text = readFileSync(new URL(`../../../../../docs/integrate/${page}`, import.meta.url), "utf8");
  const found = text.matchAll(/```sh\n(curl [^`]+)```(?:\n\n```json\n([^`]+)```)?/g);
  return [...found].map(([, command, shown]) => ({ command, shown: shown && JSON.parse(shown) }));
}

test.each(["api.md", "orders.md", "prices.md", "changes.md", "money.md", "importing.md"])(
  "the curl examples in %s work, and answer as shown",
  async (page) => {
    const laundry = await createLaundry();
    await listen(laundry.app, laundry.installation);
    onTestFinished(() => laundry.app.close());
    const { id } = await laundry.book();
    const env = {
      PATH: process.env.PATH,
      HAMPER_URL: laundry.installation.config.origin,
      HAMPER_KEY: laundry.key,
      ORDER_ID: id,
    };
    const examples = examplesIn(page);

    expect(examples.length).toBeGreaterThan(0);
    for (const { command, shown } of examples) {
      const { stdout, stderr } = await promisify(execFile)(
        "sh",
        ["-c", `${command.trim()} -sS -w '%{stderr}%{http_code}'`],
        { env },
      );
      expect(stderr, `${command}\n${stdout}`).toMatch(shown?.success === false ? /^4\d\d$/ : /^20[01]$/);
      if (shown) expect(JSON.parse(stdout), command).toMatchObject(shown);
    }
  },
);

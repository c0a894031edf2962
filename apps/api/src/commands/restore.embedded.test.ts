import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { hamper, newDataDir } from "../testing/command.ts";
import { laundryOnDisk } from "../testing/on-disk.ts";

test("a second forced restore does not overwrite what the first one saved", async () => {
  const { close, env } = await laundryOnDisk();
  await close();
  const wrongFile = join(newDataDir(), "wrong.gz");
  await hamper(env, "backup", wrongFile);
  await hamper(env, "partner", "add", "only-here", "--name", "Only Here");
  const force = async () =>
    /backed up in (\S+)\.$/m.exec((await hamper(env, "restore", wrongFile, "--force")).stdout)[1];

  const saved = [await force(), await force()];

  expect(saved.map((file) => gunzipSync(readFileSync(file)).includes("Only Here"))).toEqual([true, false]);
});

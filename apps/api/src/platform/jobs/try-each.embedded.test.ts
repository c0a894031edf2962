import { expect, test } from "vitest";
import { tryEach } from "./try-each.ts";

test("a sweep goes on past a failure, and then fails with it", async () => {
  const done = [];

  const sweep = tryEach(["first", "broken", "last"], async (item) => {
    if (item === "broken") throw new Error(item);
    done.push(item);
  });

  await expect(sweep).rejects.toThrow("broken");
  expect(done).toEqual(["first", "last"]);
});

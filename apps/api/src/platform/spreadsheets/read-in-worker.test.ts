import { expect, onTestFinished, test } from "vitest";
import { readInWorker } from "./read-in-worker.ts";

const kind = { columns: [{ key: "name", label: "Name", headings: [] }], needs: [["name"]] };
const read = (text) =>
  readInWorker({ file: Buffer.from(text), encoding: "utf-8", kind, choices: {}, today: "2027-01-11" });

test("five files at once are read on two threads, which end whether or not their file is refused", async () => {
  const threads = { alive: 0, most: 0 };
  function count(worker) {
    threads.most = Math.max(threads.most, ++threads.alive);
    worker.once("exit", () => threads.alive--);
  }
  process.on("worker", count);
  onTestFinished(() => process.off("worker", count));

  const answers = await Promise.allSettled(["%PDF", ...Array(4).fill("Name\nAli")].map(read));

  expect(answers.map(({ value }) => value?.rows.length)).toEqual([undefined, 1, 1, 1, 1]);
  expect(threads).toEqual({ alive: 0, most: 2 });
});

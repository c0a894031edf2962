import { expect, test } from "vitest";
import { sharedInstallation } from "../../testing/installation.ts";
import { defineEvent, on, publish } from "./event.ts";

const bagFound = defineEvent("bag found");

test("reactions run in their listed order, and one that fails stops the rest and its publisher", async () => {
  const heard = [];
  const hear =
    (who) =>
    async (_installation, _tx, { tag }) =>
      heard.push(`${who} ${tag}`);
  const fail = () => Promise.reject(new Error("No room"));
  const reactions = new Map([on(bagFound, [hear("office"), hear("driver"), fail, hear("customer")])]);
  const installation = { ...(await sharedInstallation()), reactions };

  await expect(publish(installation, installation.db, bagFound, { tag: 7 })).rejects.toThrow("No room");
  expect(heard).toEqual(["office 7", "driver 7"]);
});

test("an event that is not listed is a fault, not silence", async () => {
  const installation = await sharedInstallation();

  await expect(publish(installation, installation.db, bagFound, {})).rejects.toThrow(
    'reactions.ts does not list the event "bag found"',
  );
});

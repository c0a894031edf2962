import { defaultSettings } from "@hamper/domain/partners/settings";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { expect, test } from "vitest";
import { createLaundry } from "../testing/laundry.ts";
import { inventHistory } from "./invent-history.ts";
import { playStory } from "./play-story.ts";
import { Records } from "./records.ts";
import { sampleOffice, sampleTechnicians } from "./sample-laundry.ts";

const id = (number) => `00000000-0000-4000-8000-00000000000${number}`;
const cast = {
  settings: defaultSettings,
  office: sampleOffice.map(({ role }, index) => ({ kind: "person", role, id: id(index) })),
  technicians: sampleTechnicians.map((habits, index) => ({
    ...habits,
    actor: { kind: "person", role: "technician", id: id(index + 3) },
  })),
  marketplace: { kind: "api_key", id: id(9) },
};

test.each(["2027-01-01 00:01", "2027-03-06 08:30", "2027-07-18 23:55"])(
  "at %s there is work at every stage, and nothing has happened in the future",
  (time) => {
    const now = new Date(`${time.replace(" ", "T")}+04:00`);
    const records = new Records();

    for (const story of inventHistory(cast, now)) playStory(story, id(8), cast.settings, records);

    expect(records.orders.map(({ stage }) => stage)).toEqual(
      expect.arrayContaining(
        "quote_required quote_sent confirmed pickup_dispatched picked_up cleaning ready out_for_delivery pending_confirmation delivered completed cancelled".split(
          " ",
        ),
      ),
    );
    expect(
      records.legs.filter(({ date, outcome }) => date === dubaiDate(now) && !outcome).length,
    ).toBeGreaterThan(10);
    expect(records.events.filter(({ at }) => at > now)).toEqual([]);
  },
);

test("outside the demo there is no one-click sign-in, whatever the environment says", async () => {
  const { customer } = await createLaundry({ env: { DEMO: "true" } });

  expect((await customer.get("/api/demo")).data).toEqual({ demo: false });
  expect((await customer.post("/api/demo/sign-in", { role: "owner" })).status).toBe(404);
});

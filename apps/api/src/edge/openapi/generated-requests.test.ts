import { referenceSections } from "@hamper/domain/routes/route";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { learn, onTheWire, requestsFor } from "../../testing/generated-requests.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { documentOf } from "../../testing/reference.ts";
import { exampleOf } from "./examples/example-of.ts";

// To search further: REQUESTS_SEED=7 REQUESTS_ROUNDS=50
const seed = Number(process.env.REQUESTS_SEED ?? 20);
const rounds = Number(process.env.REQUESTS_ROUNDS ?? 2);

const callers = fc.constantFrom("full", "full", "full", "channel", "limited");

test.each(referenceSections)(
  "requests generated from the document get only the answers that it gives, and no 500: %s",
  async (section) => {
    const laundry = await createLaundry();
    const document = await documentOf(laundry);
    const operations = document.operations.filter(({ tags }) => tags.includes(section));
    const limited = { name: "Reader", scopes: ["orders:read", "settings:read", "payments:write"] };
    const keys = {
      full: laundry.key,
      limited: (await dataOf(laundry.owner.post("/api/api-keys", limited))).key,
      channel: (await laundry.connect()).key,
    };
    const known = await realValues(laundry);
    const faults = [];
    const unreached = new Set(operations.map(({ operationId }) => operationId));

    for (const [index, operation] of operations.entries()) {
      let example = null;
      for (let round = 0; round < rounds; round++) {
        // Afresh, since requests use it up. It is the channel's if it can be, because the other keys reach that too.
        example = await exampleOf({ ...laundry, key: keys.channel }, operation.name)
          .catch(() => exampleOf(laundry, operation.name))
          .catch((error) => example ?? Promise.reject(error));
        learn(known, [example.params, example.query, { ...example.body, key: undefined }]);
        const requests = requestsFor(operation, { schemas: document.components.schemas, example, known });
        // A spreadsheet is read on a thread of its own, which is slow to start.
        const numRuns = example.file?.type === "text/csv" ? 2 : 15;
        // Not shrunk, since each request changes what the next one meets.
        const sample = fc.sample(fc.tuple(callers, requests), {
          seed: seed * 1e6 + index * 1e3 + round,
          numRuns,
        });
        for (const [caller, request] of sample) {
          const wire = onTheWire(operation, request, keys[caller]);
          const answer = await laundry.app.inject(wire);
          if (answer.statusCode < 300) unreached.delete(operation.operationId);
          const [problem] = problemsOf(answer, operation, document);
          const said = [wire.url, wire.payload, answer.body].join(" ").replace(/x{50,}/g, "xx…");
          if (problem) faults.push(`${operation.operationId}: ${problem}. With a ${caller} key: ${said}`);
        }
      }
      if (example.supposedAnswer) unreached.delete(operation.operationId);
    }

    expect(faults).toEqual([]);
    expect(unreached.size, `Never succeeded: ${[...unreached]}`).toBeLessThanOrEqual(operations.length / 3);
  },
  rounds * 90_000,
);

function problemsOf({ statusCode, headers, body }, { responses }, { problemsAgainst }) {
  if (statusCode >= 500 || !responses[statusCode]) return [`status ${statusCode}`];
  if (!headers["request-id"]) return ["no request id"];
  const [type] = headers["content-type"].split(";");
  const content = responses[statusCode].content[type];
  if (!content) return [`type ${type}`];
  return type === "application/json" ? problemsAgainst(content.schema, JSON.parse(body)) : [];
}

/** Orders at several stages, and what else a field can name. */
async function realValues(laundry) {
  const technician = await laundry.hire("technician");
  const days = ["2027-01-11", "2027-01-12", "2027-01-14", "2027-01-31"];
  const known = Object.assign(Object.create(null), {
    id: ["wash-fold", "clean-iron", "item:kandura"],
    technicianId: [technician.id],
    date: [...days, "Tomorrow", "+2 days"],
    time: ["10:00-11:00", "14:00-15:00", "09:00-19:00"],
    updated_since: ["2027-01-11T00:00:00Z"],
    cursor: ["1", "1001"],
    q: ["Sam", "H-1001", "050"],
    serviceId: ["wash-fold"],
    serviceIds: ["wash-fold"],
    opens: ["08:00", "22:00"],
    closes: ["02:00", "24:00"],
    partner: [laundry.slug],
    channelId: [(await laundry.connect()).id],
  });
  for (const name of [
    "from",
    "to",
    "pickup_date",
    "delivery_day",
    "receivedDate",
    "promisedDate",
    "closedDates",
  ])
    known[name] = days;
  for (const stage of ["confirmed", "cleaning", "delivered"]) {
    const { id } = await laundry.advance(await laundry.book(), stage, technician);
    learn(known, { id, orderId: id });
  }
  return known;
}

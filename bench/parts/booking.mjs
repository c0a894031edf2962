import { booking as sampleBooking } from "../../apps/api/src/testing/bookings.ts";
import { laundryOf, psql, scratchCopy, withServer } from "../rig/laundries.mjs";
import { compareWithPgbench } from "../rig/load.mjs";
import { pgbenchScript, recordStatements } from "../rig/statements.mjs";

const phone = "+971560000000";
const payload = sampleBooking({
  customerDetails: { phoneNumber: phone },
  pickupDetails: { date: "+2 days" },
  deliveryDetails: { option: "in-person", date: "+5 days", time: "10:00-11:00" },
});

/** Each booking comes from a new phone, or all of them would queue for one customer's row. */
const lua = `
math.randomseed(os.time())
function request()
  return wrk.format("POST", nil, nil, (string.gsub([==[${JSON.stringify(payload)}]==], "0000000", math.random(1000000, 9999999))))
end`;

/** `POST /api/orders` with an API key. */
export async function booking(postgres) {
  const url = scratchCopy(postgres, await laundryOf(postgres, 100_000));
  psql(url, `update partners set settings = settings || '{"stopsPerHour": null}'`);
  const statements = await bookingStatements(postgres, url);
  await withServer(url, ({ origin, asKey }) =>
    compareWithPgbench({
      target: 0.4,
      request: {
        url: `${origin}/api/orders`,
        headers: { ...asKey, "content-type": "application/json" },
        lua,
      },
      statements,
    }),
  );
}

async function bookingStatements(postgres, url) {
  const { answer, statements } = await recordStatements(postgres, url, {
    method: "POST",
    url: "/api/orders",
    payload,
  });
  const [customerId, token] = psql(
    url,
    `select customer_id, link_token from orders where id = '${answer.id}'`,
  ).split("|");
  const fresh = new Map([
    [phone, "'+97156' || :phone"],
    [customerId, ":customers_id"],
    [answer.id, ":orders_id"],
    [token, "gen_random_uuid()::text"],
  ]);
  const { lines, variables } = pgbenchScript(statements, (value) => fresh.get(value));
  const ended = lines.map((line) => {
    const table = /^insert into "(customers|orders)"/.exec(line)?.[1];
    // An order comes back as one JSON value, from which pgbench cannot take its id.
    return table ? `${line}${table === "orders" ? ', "id"' : ""} \\gset ${table}_` : `${line};`;
  });
  console.log(`${statements.length} statements a booking\n`);
  return { url, variables, script: ["\\set phone random(1000000, 9999999)", ...ended].join("\n") };
}

import { EventEmitter, once } from "node:events";
import { createRequire } from "node:module";
import { setTimeout } from "node:timers/promises";
import { millisecondsOf, newBooking } from "./client.mjs";

const { SMTPServer } = createRequire(new URL("../../apps/api/", import.meta.url))("smtp-server");

/** A mail server that never answers for a recipient at stalled.example. */
export async function startMailServer() {
  const arrivals = new EventEmitter();
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo: ({ address }, _session, done) =>
      address.endsWith("@stalled.example") ? arrivals.emit("stall") : done(),
    onData: (stream, { envelope }, done) =>
      stream.resume().once("end", () => {
        arrivals.emit(envelope.rcptTo[0].address);
        done();
      }),
  });
  // The server under test is stopped with its connections open.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    env: {
      SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
      SMTP_FROM: "orders@laundry.example",
    },
    arrival: (event) => once(arrivals, event, { signal: AbortSignal.timeout(300_000) }),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

/** Milliseconds from a laundry's bookings to their emails: by itself, and while twenty of another's are stalled. */
export async function emailDelays(mail, ours, theirs) {
  const book = (laundry, email) => laundry("POST", "/api/orders", newBooking({ customerDetails: { email } }));
  async function delays(name) {
    const found = [];
    for (let index = 0; index < 7; index++) {
      // Workers poll, so the bookings fall at different moments of their round.
      await setTimeout(index * 300);
      const email = `${name}${index}@example.com`;
      found.push(await millisecondsOf(() => Promise.all([mail.arrival(email), book(ours, email)])));
    }
    return found;
  }

  const usual = await delays("usual");
  const stalled = mail.arrival("stall");
  for (let index = 0; index < 20; index++) await book(theirs, `customer${index}@stalled.example`);
  await stalled;
  return { usual, during: await delays("during") };
}

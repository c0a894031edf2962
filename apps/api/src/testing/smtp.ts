import { EventEmitter, once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback. `mails` holds what it accepted, parsed, with `recipients` from the envelope. */
export async function startSmtp(options) {
  const mails = [];
  const faults = [];
  const senderFaults = [];
  let down = false;
  let beforeRecipient = () => {};
  const events = new EventEmitter();

  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onMailFrom: (_address, _session, done) => done(refusal(senderFaults.shift())),
    async onRcptTo({ address }, _session, done) {
      await beforeRecipient(address);
      done(refusal(down ? "451 4.3.0 Try again later" : faults.shift()));
    },
    async onData(stream, { envelope }, done) {
      const mail = {
        ...(await simpleParser(stream)),
        recipients: envelope.rcptTo.map(({ address }) => address),
      };
      mails.push(mail);
      done();
      events.emit("mail", mail);
    },
    ...options,
  });
  // A client that gives up on TLS is the test's business, not a crash.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    mails,
    env: {
      SMTP_URL: `smtp://hamper:p%40ss@127.0.0.1:${server.server.address().port}`,
      SMTP_FROM: "orders@laundry.example",
    },
    /** How the next recipients are refused: a code, or a whole reply such as "554 5.7.1 Relay access denied". */
    failNext: (...replies) => faults.push(...replies),
    setDown(isDown) {
      down = isDown;
    },
    refuseNextSender: (reply) => senderFaults.push(reply),
    /** Each recipient waits for this, which is given the address. */
    holdRecipients(wait) {
      beforeRecipient = wait;
    },
    nextMail: async () => (await once(events, "mail"))[0],
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

function refusal(reply) {
  if (!reply) return undefined;
  const words = String(reply).slice(4) || "Refused";
  return Object.assign(new Error(words), { responseCode: Number.parseInt(reply, 10) });
}

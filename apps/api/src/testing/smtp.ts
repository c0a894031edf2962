import { EventEmitter, once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback. `mails` holds what it accepted, parsed, with `recipients` from the envelope. */
export async function startSmtp() {
  const mails = [];
  const faults = [];
  const events = new EventEmitter();

  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo(_address, _session, done) {
      const responseCode = faults.shift();
      done(responseCode && Object.assign(new Error("Refused"), { responseCode }));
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
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    mails,
    env: {
      SMTP_URL: `smtp://hamper:p%40ss@127.0.0.1:${server.server.address().port}`,
      SMTP_FROM: "orders@laundry.example",
    },
    /** The reply codes with which the next recipients are refused. */
    failNext: (...codes) => faults.push(...codes),
    nextMail: async () => (await once(events, "mail"))[0],
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

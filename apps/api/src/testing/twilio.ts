import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const accountSid = "AC00000000000000000000000000000000";
const authToken = "stand-in-token";

/** Twilio learns these from the carrier or from WhatsApp, after it has answered "queued". */
const isLate = (fault) => /^(300|630)\d\d$/.test(fault) && fault !== 63007;

/**
 * A local stand-in for Twilio's Messages API, written from its documentation. `texts` holds what it queued,
 * and `reportTo` says what became of them. Like the UAE's carriers, it filters an SMS with a link or a phone number.
 */
export async function startTwilio() {
  const texts = [];
  const faults = [];
  let reported = 0;
  let down = false;
  let beforeAnswering = () => {};

  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const fault = down ? "outage" : (faults.shift() ?? faultIn(request, form));
    const answer = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (fault === "outage") return response.writeHead(503).end("<h1>Service Unavailable</h1>");
    if (typeof fault === "number" && !isLate(fault)) {
      const status = { 20003: 401, 20404: 404, 20429: 429 }[fault] ?? 400;
      return answer(status, { code: fault, message: `Cannot send to ${form.To}`, status });
    }
    const sid = `SM${randomBytes(16).toString("hex")}`;
    texts.push({ ...form, sid, errorCode: isLate(fault) ? fault : null });
    await beforeAnswering();
    if (fault === "lost answer") return request.socket.destroy();
    answer(201, { sid, status: "queued" });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  /** Calls back about each text that has not been reported on, as Twilio does moments after queueing it. */
  async function reportTo(app) {
    while (reported < texts.length) {
      const queued = texts[reported++];
      for (const report of queued.StatusCallback ? reportsOn(queued) : [])
        await reportStatus(app, queued, report);
    }
  }

  const smsEnv = {
    TWILIO_API_URL: `http://127.0.0.1:${server.address().port}`,
    TWILIO_ACCOUNT_SID: accountSid,
    TWILIO_AUTH_TOKEN: authToken,
    TWILIO_SMS_FROM: "Laundry",
  };
  return {
    ...{ texts, smsEnv, reportTo },
    env: {
      ...smsEnv,
      TWILIO_WHATSAPP_FROM: "+97140000000",
      TWILIO_WHATSAPP_CODE_TEMPLATE: "HXcode",
      TWILIO_WHATSAPP_ORDER_TEMPLATE: "HXorder",
    },
    /** How the next requests end: one of Twilio's error codes, "outage" or "lost answer". */
    failNext: (...next) => faults.push(...next),
    setDown(isDown) {
      down = isDown;
    },
    /** Each answer to a queued text waits for this, so that Twilio can hang, or report first. */
    holdAnswers(wait) {
      beforeAnswering = wait;
    },
    /** The channel of each text that reached a phone. */
    arrivals: () =>
      texts.filter(({ errorCode }) => !errorCode).map(({ Body }) => (Body ? "sms" : "whatsapp")),
    lastCode: () => /\d{4,6}/.exec(texts.at(-1).Body ?? texts.at(-1).ContentVariables)[0],
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

function reportsOn({ errorCode, Body }) {
  if (!errorCode) return [{ MessageStatus: "sent" }, { MessageStatus: "delivered" }];
  const ErrorCode = String(errorCode);
  return Body
    ? [{ MessageStatus: "sent" }, { MessageStatus: "undelivered", ErrorCode }]
    : [{ MessageStatus: "failed", ErrorCode }];
}

/** Tells the app what became of a text, as Twilio would. */
export function reportStatus(app, { sid, To, From, StatusCallback }, report, signedWith = authToken) {
  const form = { MessageSid: sid, AccountSid: accountSid, To, From, ...report };
  const signed = StatusCallback + Object.entries(form).sort().flat().join("");
  return app.inject({
    method: "POST",
    url: new URL(StatusCallback).pathname,
    payload: new URLSearchParams(form).toString(),
    headers: {
      "content-type": "application/x-www-form-urlencoded; charset=utf-8",
      "x-twilio-signature": createHmac("sha1", signedWith).update(signed).digest("base64"),
    },
  });
}

function faultIn({ url, headers }, { To = "", From = "", Body = "", ContentSid }) {
  if (headers.authorization !== `Basic ${btoa(`${accountSid}:${authToken}`)}`) return 20003;
  if (url !== `/2010-04-01/Accounts/${accountSid}/Messages.json`) return 20404;
  if (!/^(whatsapp:)?\+\d{8,15}$/.test(To)) return 21211;
  if (To.startsWith("whatsapp:")) return From.startsWith("whatsapp:") && ContentSid && !Body ? null : 63016;
  if (!To.startsWith("+9715")) return 21614;
  return /:\/\/|\w\.[a-z]{2}|\d( ?\d){6}/i.test(Body) ? 30007 : null;
}

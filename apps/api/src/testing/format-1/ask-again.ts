import Papa from "papaparse";
import { linkOf } from "../order-link.ts";
import { facts, oldOrder } from "./fixture.ts";
import { losses } from "./losses.ts";

/** How each kind of answer is taken apart, so that it may gain a field, a last column or a line of text. */
const readers = {
  "text/csv": (text) => Papa.parse(text).data.map((row) => ({ ...row })),
  "text/calendar": (text) => text.split(/(?<=\r\n)/),
  "text/html": (text) =>
    text
      .replace(/<(style|script)\b.*?<\/\1>/gs, "")
      .split(/<[^>]*>/)
      .map((words) => words.trim())
      .filter(Boolean),
};

/** Every value that has been changed on purpose since format 1. Each gives the old answer as it should now be. */
const intendedChanges = {
  "a calendar's last line ends with CRLF": (old) =>
    old.type === "text/calendar" ? { ...old, body: `${old.body}\r\n` } : old,
  "a delivery that was brought forward free shows no surcharge on its own day": (old) => {
    if (old.path !== linkOf(oldOrder("confirmed"), "/availability")) return old;
    const delivery = old.body.data.delivery.map((day) => ({ ...day, express: false }));
    return { ...old, body: { ...old.body, data: { ...old.body.data, delivery } } };
  },
  "the dashboard's checklist has the guided set-up's steps": (old) =>
    old.path === "/api/overview/checklist" && old.status === 200 ? { ...old, body: { success: true } } : old,
  "a worksheet leaves out the garments that are not counted": (old) => {
    if (!old.path.endsWith("/worksheet") || !old.body?.data) return old;
    const { rates, priced } = old.body.data;
    const kept = rates.filter(
      ({ id }) => !id.startsWith("item:") || priced.items.some((item) => item.id === id),
    );
    return { ...old, body: { ...old.body, data: { ...old.body.data, rates: kept } } };
  },
  "a stop whose van has set out has an expected time, planned or not": (old) => {
    if (!old.path.endsWith("/tracking") || old.body?.data?.expectedAt !== null) return old;
    const { expectedAt: _, ...data } = old.body.data;
    return { ...old, body: { ...old.body, data } };
  },
  "the planner's own screen no longer asks for a fingerprint": (old) =>
    old.path.startsWith("/api/planner/fingerprint") ? { ...old, status: 404, body: undefined } : old,
};

let visitors = 0;

/** Puts one of format 1's questions to today's application, and lists what the answer has lost. */
export async function askAgain(app, recorded) {
  const old = Object.values(intendedChanges).reduce((answer, change) => change(answer), recorded);
  visitors += 1;
  const response = await app.inject({
    url: old.path,
    headers: facts.callers[old.as],
    remoteAddress: `10.0.${(visitors >> 8) % 256}.${visitors % 256}`,
  });
  const type = response.headers["content-type"]?.split(";")[0];
  const now = { status: response.statusCode, type, body: bodyOf(response, type) };
  const read = ({ status, type, body }) => ({
    ...{ status, type },
    ...(old.body !== undefined && { body: readers[type]?.(body) ?? inOneOrder(old.path, body) }),
  });
  return losses(read(old), read(now), `${old.as} GET ${old.path} `);
}

function bodyOf(response, type = "") {
  if (type === "application/json") return response.json();
  return type.startsWith("image/") ? response.rawPayload.toString("base64") : response.body;
}

/** Format 1 gave these lists in whatever order the database chose. */
function inOneOrder(path, body) {
  const sorted = (rows, keyOf) => rows?.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));
  if (path.startsWith("/api/overview/figures/")) {
    // A row's id is only its place in the list.
    const rows = body.data?.map((row) => ({ ...row, id: typeof row.id }));
    return { ...body, data: sorted(rows, ({ order, leg }) => `${order.ref_no} ${leg}`) };
  }
  if (path.startsWith("/api/privacy/"))
    return { ...body, messages: sorted(body.messages, ({ at, channel }) => `${at} ${channel}`) };
  return body;
}

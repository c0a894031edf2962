import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { parseInput } from "@hamper/domain/input/parse-input";
import { Refusal } from "@hamper/domain/refusal";
import { routes } from "@hamper/domain/routes/routes";
import { onTestFinished, vi } from "vitest";

const nodeFetch = fetch;

/**
 * A local server in Hamper's place for the length of a test, which the page's `fetch` then reaches.
 * Each handler is named after a declared route, gets its body as the declaration parses it, and may throw a `Refusal`.
 */
export async function standInForApi(handlers) {
  const requests = [];
  const mishaps = Object.fromEntries(Object.keys(handlers).map((route) => [route, []]));

  const server = createServer(async (incoming, response) => {
    const request = await read(incoming, Object.keys(handlers));
    const mishap = mishaps[request.route].shift();
    requests.push(request);
    if (mishap === "no signal") return response.destroy();
    if (mishap === "outage") return response.writeHead(502).end("<h1>Bad Gateway</h1>");

    const answer = mishap instanceof Refusal ? failure(mishap) : carryOut(handlers[request.route], request);
    if (mishap === "lost answer") return response.destroy();
    if (typeof mishap === "function") await mishap();
    response.writeHead(answer.success ? 200 : 400, { "content-type": "application/json" });
    response.end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  vi.stubGlobal("fetch", (path, init) => nodeFetch(origin + path, init));

  return {
    requestsTo: (route) => requests.filter((request) => request.route === route),
    /** How a route's next requests end: "no signal", "outage", "lost answer" or a `Refusal`. */
    failNext: (route, ...next) => mishaps[route].push(...next),
    /** Calls off the mishaps that have not happened yet. */
    recover() {
      for (const waiting of Object.values(mishaps)) waiting.length = 0;
    },
    /** Carries out a route's next request but holds its answer. Resolves then, with the function that lets it go. */
    holdNext: (route) => new Promise((held) => mishaps[route].push(() => new Promise(held))),
  };
}

async function read(incoming, names) {
  const { pathname, searchParams } = new URL(incoming.url, "http://stand-in");
  const match = (name) =>
    new RegExp(`^${name.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`).exec(`${incoming.method} ${pathname}`);
  const route = names.find(match);
  if (!route) throw new Error(`Nothing stands in for ${incoming.method} ${pathname}`);
  const { headers } = incoming;
  const bytes = await buffer(incoming);
  const body = headers["content-type"] === "application/json" ? JSON.parse(bytes) : bytes;
  return { route, params: match(route).groups, query: Object.fromEntries(searchParams), headers, body };
}

function carryOut(handler, request) {
  const { body: schema } = routes[request.route];
  try {
    const body = schema ? parseInput(schema, request.body) : request.body;
    return { success: true, data: structuredClone(handler({ ...request, body })) };
  } catch (error) {
    if (error instanceof Refusal) return failure(error);
    throw error;
  }
}

const failure = ({ message, code, field }) => ({ success: false, error: message, code, field });

import { randomInt } from "node:crypto";

/** Calls the app as one caller, from a network address of their own. The envelope is spread into the answer. */
export function createClient(app, { headers: ownHeaders = {}, query = {} } = {}) {
  const remoteAddress = `10.${randomInt(256)}.${randomInt(256)}.${randomInt(256)}`;

  async function call(method, path, payload, headers = {}) {
    const url = new URL(path, "http://localhost");
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    const response = await app.inject({
      method,
      url: url.pathname + url.search,
      payload,
      remoteAddress,
      headers: { ...ownHeaders, ...headers },
    });
    const envelope =
      response.body && response.headers["content-type"]?.includes("application/json") ? response.json() : {};
    const answer = {
      ...envelope,
      status: response.statusCode,
      headers: response.headers,
      text: response.body,
    };
    return answer.headers["content-type"] === "application/pdf"
      ? { ...answer, pdf: response.rawPayload }
      : answer;
  }

  return {
    headers: ownHeaders,
    call,
    get: (path, headers) => call("GET", path, undefined, headers),
    post: (path, body, headers) => call("POST", path, body, headers),
    put: (path, body, headers) => call("PUT", path, body, headers),
    patch: (path, body, headers) => call("PATCH", path, body, headers),
    delete: (path, headers) => call("DELETE", path, undefined, headers),
  };
}

/** The data of a call that a test's arrangements rely on. */
export async function dataOf(call) {
  const answer = await call;
  if (!answer.success) throw new Error(`${answer.status} ${answer.text}`);
  return answer.data;
}

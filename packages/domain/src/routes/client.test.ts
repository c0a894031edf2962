import { expect, test } from "vitest";
import { ApiError, createClient } from "./client.ts";
import { urlOf } from "./url-of.ts";

function clientAnswering(answer) {
  const sent = [];
  const api = createClient(async (request, options) => {
    sent.push({ ...request, options });
    return answer;
  });
  return { api, sent };
}

test("a call sends its route's method, address and JSON, and returns the data", async () => {
  const { api, sent } = clientAnswering({ success: true, data: { id: 7 } });

  const message = await api("POST /api/orders/:id/chat", {
    params: { id: "abc" },
    key: "once",
    body: { text: "Hello" },
    keepalive: true,
  });

  expect(message).toEqual({ id: 7 });
  expect(sent).toEqual([
    {
      method: "POST",
      url: "/api/orders/abc/chat",
      headers: { "content-type": "application/json", "idempotency-key": "once" },
      body: '{"text":"Hello"}',
      options: { keepalive: true },
    },
  ]);
});

test("a file goes under its own media type, and a call with no body names none", async () => {
  const { api, sent } = clientAnswering({ success: true, data: null });
  const file = new Blob(["Name,Phone"], { type: "text/csv" });

  await api("POST /api/technicians/import", { file });
  await api("POST /api/sign-out");

  expect(sent.map(({ headers, body }) => [headers, body])).toEqual([
    [{ "content-type": "text/csv" }, file],
    [{}, undefined],
  ]);
});

test("a page comes with its cursor", async () => {
  const { api } = clientAnswering({ success: true, data: [], nextCursor: null });

  expect(await api("GET /api/orders")).toMatchObject({ data: [], nextCursor: null });
});

test("a refusal is thrown with its code, its words and its field", async () => {
  const { api } = clientAnswering({ success: false, code: "invalid", error: "Too long", field: "q" });

  const error = await api("GET /api/orders").catch((error) => error);

  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({ code: "invalid", message: "Too long", field: "q" });
});

test("an address escapes what it is given, and leaves out blanks but not zero", () => {
  expect(urlOf("GET /api/orders/:id", { params: { id: "a/b?c" } })).toBe("/api/orders/a%2Fb%3Fc");
  expect(
    urlOf("GET /api/boards/:board", {
      params: { board: "new" },
      query: { q: "a&b", hour: 0, date: "", status: undefined, cursor: null },
    }),
  ).toBe("/api/boards/new?q=a%26b&hour=0");
});

import type { Exchange } from "../world/wire.ts";

type Accepted<Body, Data> = {
  laundry: string;
  headers: Record<string, string>;
  id: string;
  body: Body;
  data: Data;
};

/** The writes to some paths that the server said it had carried out. `id` is the path's first captured part. */
export function accepted<Body, Data = unknown>(exchanges: Exchange[], path: RegExp): Accepted<Body, Data>[] {
  return exchanges.flatMap(
    ({ sent: { from, method, url, headers, body = "null" }, answer: { status, json } }) => {
      const match = method !== "GET" && status < 300 && path.exec(url.replace(/\?.*/, ""));
      if (!match) return [];
      return {
        laundry: from.laundry,
        headers,
        id: match[1] ?? "",
        body: JSON.parse(String(body)),
        data: (json as { data: Data }).data,
      };
    },
  );
}

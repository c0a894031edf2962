import type { Exchange } from "../world/wire.ts";

type Accepted<Body, Data> = { headers: Record<string, string>; id: string; body: Body; data: Data };

/** The POSTs to some paths that the server said it had carried out. `id` is the path's first captured part. */
export function accepted<Body, Data = unknown>(exchanges: Exchange[], path: RegExp): Accepted<Body, Data>[] {
  return exchanges.flatMap(({ sent: { method, url, headers, body = "null" }, answer: { status, json } }) => {
    const match = method === "POST" && status < 300 && path.exec(url.replace(/\?.*/, ""));
    if (!match) return [];
    return {
      headers,
      id: match[1] ?? "",
      body: JSON.parse(String(body)),
      data: (json as { data: Data }).data,
    };
  });
}

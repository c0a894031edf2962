import { gunzipSync } from "node:zlib";

/** The tables of a laundry's whole download in which some text appears, in any case. */
export async function tablesInBackupWith(app, owner, text) {
  const { rawPayload } = await app.inject({ url: "/api/backup", headers: owner.headers });
  const lines = gunzipSync(rawPayload).toString().split("\n");
  const found = lines.filter((line) => line.toLowerCase().includes(text.toLowerCase()));
  return [...new Set(found.map((line) => JSON.parse(line).table))].sort();
}

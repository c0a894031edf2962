import type { IncomingHttpHeaders } from "node:http";

/** The API key that a request offers. Other schemes belong to whatever stands in front of us, such as a staging site's password. */
export function bearerKey({ authorization = "" }: IncomingHttpHeaders): string | undefined {
  return /^bearer\b\s*(.*)$/i.exec(authorization)?.[1];
}

import type { Trouble } from "@hamper/domain/status/troubles";
import * as v from "valibot";
import type { ServiceFailure } from "../../identity/service-reports/report-service.ts";

/** `answer` is for telling one refusal from another. It can quote an address, so it is never kept. */
export class MapServerFailure extends Error {
  constructor(
    readonly trouble: Trouble,
    readonly status?: number,
    readonly answer = "",
  ) {
    super(trouble);
  }
}

/** Asks Photon or OSRM, and gives the answer or throws a `MapServerFailure`. */
export async function askMapServer<Answer>(
  url: string,
  schema: v.GenericSchema<unknown, Answer>,
  signal: AbortSignal,
): Promise<Answer> {
  const { ok, status, text } = await fetch(url, { signal })
    .then(async (response) => ({ ok: response.ok, status: response.status, text: await response.text() }))
    .catch(() => {
      throw new MapServerFailure("unreachable");
    });
  if (!ok) throw new MapServerFailure(status >= 500 ? "unreachable" : "bad_answer", status, text);
  const answer = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (!answer.success) throw new MapServerFailure("bad_answer");
  return answer.output;
}

export function failureOf(error: unknown): ServiceFailure {
  if (!(error instanceof MapServerFailure)) return { trouble: "bad_answer" };
  return { trouble: error.trouble, code: error.status?.toString() };
}

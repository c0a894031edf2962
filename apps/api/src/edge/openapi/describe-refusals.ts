import type { Route } from "@hamper/domain/routes/route";
import type { RouteName } from "@hamper/domain/routes/routes";
import { httpStatuses } from "../../platform/http/answer-failure.ts";
import { refTo } from "./json-schema.ts";
import { refusalsOf } from "./refusals-of.ts";

/** An answer for each status, whose `code` is narrowed to this call's, so that a generated client knows them. */
export function describeRefusals(name: RouteName, route: Route): Record<number, object> {
  const refusals = refusalsOf(name, route);
  const statuses = new Set(refusals.map(([code]) => httpStatuses[code]));
  return Object.fromEntries(
    [...statuses].map((status) => {
      const own = refusals.filter(([code]) => httpStatuses[code] === status);
      const code = { enum: own.map(([code]) => code) };
      const narrowed = { type: "object", properties: { code }, required: ["code"] };
      return [
        status,
        {
          description: own.map(([code, when]) => `\`${code}\`: ${when}`).join("\n\n"),
          content: { "application/json": { schema: { allOf: [{ $ref: refTo("Failure") }, narrowed] } } },
        },
      ];
    }),
  );
}

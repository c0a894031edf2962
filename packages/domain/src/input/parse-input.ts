import { m } from "@hamper/messages";
import * as v from "valibot";
import { Refusal } from "../refusal.ts";

/** Returns the cleaned input, or refuses it with the first problem. */
export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true, message: "" });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal("invalid", describeIssue(issue), v.getDotPath(issue) ?? undefined);
}

/** The first problem of each field, by dotted path, for a form to show. */
export function problemsOf(schema: v.GenericSchema, input: unknown): Record<string, string> {
  const { issues = [] } = v.safeParse(schema, input, { abortPipeEarly: true, message: "" });
  return Object.fromEntries(issues.map((issue) => [v.getDotPath(issue) ?? "", describeIssue(issue)]));
}

const typeNames: Record<string, () => string> = {
  string: m.expected_text,
  number: m.expected_number,
  boolean: m.expected_boolean,
  Object: m.expected_object,
  Array: m.expected_list,
};

function describeIssue(issue: v.BaseIssue<unknown>): string {
  if (issue.message) return issue.message;
  const field = v.getDotPath(issue) ?? m.field_whole_request();
  if (issue.kind !== "schema" || !issue.expected) return m.field_invalid({ field });
  if (issue.expected === "never") return m.field_unknown({ field });
  if (issue.input === undefined) return m.field_missing({ field });
  const choices = issue.expected.replace(/[()]/g, "");
  return m.field_wrong_type({ field, expected: typeNames[issue.expected]?.() ?? choices });
}

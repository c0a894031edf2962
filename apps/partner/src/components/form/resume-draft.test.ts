import { expect, test } from "vitest";
import { resumeDraft } from "./resume-draft.ts";

const stored = (was, values, unanswered = false) => JSON.stringify({ was, values, key: "k", unanswered });
const quote = { amount: "100", note: "" };

test("only what was edited comes back, over what a colleague has saved since", () => {
  const resumed = resumeDraft(stored(quote, { ...quote, note: "Silk" }), { ...quote, amount: "120" });
  expect(resumed).toMatchObject({ values: { amount: "120", note: "Silk" }, key: "k", overtaken: false });
});

test("an edit that a colleague has overtaken says so, and remembers what it was", () => {
  const resumed = resumeDraft(stored(quote, { ...quote, amount: "90" }), { ...quote, amount: "120" });
  expect(resumed).toMatchObject({ values: { amount: "90" }, was: { amount: "100" }, overtaken: true });
});

test("what was sent and never answered comes back exactly, with its key", () => {
  const resumed = resumeDraft(stored(quote, quote, true), { ...quote, amount: "" });
  expect(resumed).toMatchObject({ values: quote, key: "k", unanswered: true });
});

test("an edit that is already saved is no draft", () => {
  const edited = { ...quote, amount: "90" };
  expect(resumeDraft(stored(quote, edited), edited)).toBeUndefined();
});

test("another release's draft gives what still fits", () => {
  const current = { note: "", amount: "", tags: [], rows: [{ name: "", size: "" }], address: { street: "" } };
  const was = { note: "", amount: 0, tags: "", rows: [{ name: "" }], address: "", gone: "" };
  const values = {
    note: "Silk",
    amount: 5,
    tags: "a",
    rows: [{ name: "Shirt" }],
    address: "Gate",
    gone: "x",
  };
  expect(resumeDraft(stored(was, values), current).values).toEqual({ ...current, note: "Silk" });
});

test("a list keeps rows that lack a nested part which others have", () => {
  const current = { rows: [{ name: "", rate: { id: "shirt" } }] };
  const values = { rows: [...current.rows, { name: "Hat" }] };
  expect(resumeDraft(stored(current, values), current).values).toEqual(values);
});

test.each([undefined, "", "{", "null", "[]", stored(null, null), stored(1, "a"), stored([], [1])])(
  "%j is no draft",
  (text) => expect(resumeDraft(text, quote)).toBeUndefined(),
);

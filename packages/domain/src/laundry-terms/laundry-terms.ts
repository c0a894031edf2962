import { m } from "@hamper/messages";
import * as v from "valibot";
import { text } from "../input/fields.ts";

const maxClauseLength = 2000;

const Words = v.nullish(text(maxClauseLength), "");

const Link = v.nullish(
  v.pipe(
    text(300),
    v.check(
      (link) => link === "" || (/^https?:\/\/[^\s\p{C}]+$/iu.test(link) && URL.canParse(link)),
      () => m.terms_link_invalid(),
    ),
  ),
  "",
);

/** What a laundry says on one topic: its own words, a link, both or neither. */
export const Clause = v.object({ text: Words, textAr: Words, url: Link, urlAr: Link });
export type Clause = v.InferOutput<typeof Clause>;

export const LaundryTerms = v.object({ liability: Clause, uncollected: Clause, privacy: Clause });
export type LaundryTerms = v.InferOutput<typeof LaundryTerms>;

/** A topic is replaced whole, so a misspelt field would empty one. */
const NewClause = v.optional(v.strictObject(Clause.entries));

export const TermsPatch = v.object({ liability: NewClause, uncollected: NewClause, privacy: NewClause });
export type TermsPatch = v.InferOutput<typeof TermsPatch>;

/** The terms as they were published. A version never changes, and one that says nothing withdraws them. */
export const TermsVersion = v.object({
  version: v.number(),
  publishedAt: v.string(),
  ...LaundryTerms.entries,
});
export type TermsVersion = v.InferOutput<typeof TermsVersion>;

/** A line of the history. */
export const Publication = v.object({
  ...v.pick(TermsVersion, ["version", "publishedAt"]).entries,
  by: v.nullable(v.string()),
  withdrawn: v.boolean(),
});
export type Publication = v.InferOutput<typeof Publication>;

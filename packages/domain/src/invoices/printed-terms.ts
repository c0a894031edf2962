import { type Topic, topics } from "../laundry-terms/clauses.ts";
import type { TermsVersion } from "../laundry-terms/laundry-terms.ts";
import type { Bilingual } from "./wording.ts";

/** A topic in one language. A link is printed in full, since paper cannot be clicked. */
export type PrintedClause = { title: string; paragraphs: string[]; url: string };

export type PrintedTerms = {
  heading: Bilingual;
  clauses: { english: PrintedClause | null; arabic: PrintedClause | null }[];
};

const titles: Record<Topic, Bilingual> = {
  liability: { name: "Loss and damage", nameAr: "الفقدان والتلف" },
  uncollected: { name: "Uncollected items", nameAr: "القطع غير المستلمة" },
  privacy: { name: "Privacy", nameAr: "الخصوصية" },
};

/** The laundry's terms as a document shows them, in each language in which they were written. */
export function printedTerms({ version, ...terms }: TermsVersion): PrintedTerms {
  const clauses = topics.map((topic) => {
    const { text, textAr, url, urlAr } = terms[topic];
    return {
      english: printedClause(titles[topic].name, text, url),
      arabic: printedClause(titles[topic].nameAr, textAr, urlAr),
    };
  });
  return {
    heading: { name: `Terms, version ${version}`, nameAr: `الشروط، الإصدار ${version}` },
    clauses: clauses.filter(({ english, arabic }) => english || arabic),
  };
}

function printedClause(title: string, text: string, url: string): PrintedClause | null {
  return text || url ? { title, paragraphs: text.split(/\s*\n\s*/).filter(Boolean), url } : null;
}

import { m } from "@hamper/messages";
import { getLocale, type Locale } from "@hamper/messages/runtime";
import { wordsIn } from "../language/name-in.ts";
import type { Clause, LaundryTerms } from "./laundry-terms.ts";

export const topics = ["liability", "uncollected", "privacy"] as const;
export type Topic = (typeof topics)[number];

export const topicLabels: Record<Topic, () => string> = {
  liability: m.terms_liability,
  uncollected: m.terms_uncollected,
  privacy: m.terms_privacy,
};

const blank: Clause = { text: "", textAr: "", url: "", urlAr: "" };

export const noTerms: LaundryTerms = { liability: blank, uncollected: blank, privacy: blank };

/** The topics on which the terms say something. What was written in one language only is shown in that one. */
export function clausesIn(
  terms: LaundryTerms,
  locale: Locale = getLocale(),
): { topic: Topic; text: string; url: string }[] {
  const inLocale = (english: string, arabic: string): string => wordsIn(locale, english, arabic) || arabic;
  return topics
    .map((topic) => {
      const { text, textAr, url, urlAr } = terms[topic];
      return { topic, text: inLocale(text, textAr), url: inLocale(url, urlAr) };
    })
    .filter(({ text, url }) => text || url);
}

export function saysNothing(terms: LaundryTerms): boolean {
  return clausesIn(terms).length === 0;
}

import { AsyncLocalStorage } from "node:async_hooks";
import { baseLocale, type Locale, locales, overwriteGetLocale } from "@hamper/messages/runtime";
import type { FastifyInstance, FastifyRequest } from "fastify";

/** Remembers the language that someone chose for the dashboard. */
export const languageCookie = "hamper_language";

const current = new AsyncLocalStorage<Locale>();
overwriteGetLocale(() => current.getStore() ?? baseLocale);

/** Every message made while answering a request is in the language that it asks for. */
export function answerInLanguage(app: FastifyInstance): void {
  app.addHook("onRequest", (request, _reply, next) => {
    inLanguage(askedLanguage(request) ?? knownLanguage(request.cookies[languageCookie]) ?? baseLocale, next);
  });
}

export function askedLanguage({ query }: FastifyRequest): Locale | undefined {
  return knownLanguage((query as { lang?: unknown } | undefined)?.lang);
}

/** Tracking a context slows every promise in the process, so it begins only when it changes something. */
export function inLanguage<Result>(language: Locale, work: () => Result): Result {
  return language === (current.getStore() ?? baseLocale) ? work() : current.run(language, work);
}

function knownLanguage(code: unknown): Locale | undefined {
  return locales.find((locale) => locale === code);
}

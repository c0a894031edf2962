import { expect, test } from "vitest";
import { problemsOf } from "../input/parse-input.ts";
import { NewWebhook } from "./webhook.ts";

test.each([
  "",
  "example.com",
  "ftp://example.com",
  "https://sam:secret@example.com",
  "https://exa mple.com",
  "https://example.com:99999",
])("“%s” is no address for a webhook", (url) => {
  expect(problemsOf(NewWebhook, { url }).url).toMatch(/^Please give an address such as/);
});

test("a webhook needs an event", () => {
  expect(problemsOf(NewWebhook, { url: "https://example.com/a?b=c@d", events: [] })).toEqual({
    events: "Please choose at least one event",
  });
});

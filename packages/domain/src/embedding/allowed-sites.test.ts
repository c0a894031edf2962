import { expect, test } from "vitest";
import { parseInput } from "../input/parse-input.ts";
import { AllowedSites, frameAncestorsOf } from "./allowed-sites.ts";

test.each([
  ["Example.com", "https://example.com"],
  ["https://www.example.ae/book?from=ad", "https://www.example.ae"],
  ["*.example.com", "https://*.example.com"],
  ["http://localhost:8080/", "http://localhost:8080"],
  ["https://example.com:443", "https://example.com"],
  ["مثال.امارات", "https://xn--mgbh0fb.xn--mgbaam7a8h"],
])("%s is kept as %s", (typed, site) => {
  expect(parseInput(AllowedSites, [typed, site])).toEqual([site]);
});

test.each([
  "",
  "*",
  "*.com",
  "my site",
  "a.com;b.com",
  "a.com,b.com",
  "ftp://example.com",
  "sam@example.com",
])("“%s” is not a site", (typed) => {
  expect(() => parseInput(AllowedSites, [typed])).toThrow(`“${typed}” is not a website's address`);
});

test("any site may frame the widget until one is listed", () => {
  expect(frameAncestorsOf([])).toBeNull();
  expect(frameAncestorsOf(["https://example.com"])).toBe("'self' https://example.com");
});

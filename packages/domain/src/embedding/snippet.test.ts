import { expect, test } from "vitest";
import { readColour } from "./options.ts";
import { snippetOf } from "./snippet.ts";

const origin = "https://book.example.com";
const script = '<script src="https://book.example.com/embed.js" async></script>';

test("the plain frame is 650px tall and carries its options in its address", () => {
  expect(snippetOf(origin, "iframe", { label: "Book", partner: "marina", colour: "#aa0044", lang: "" })).toBe(
    '<iframe src="https://book.example.com/v2/iframe?partner=marina&amp;colour=aa0044" title="Book" width="100%" height="650" style="border:0" allow="geolocation; payment"></iframe>',
  );
});

test("only an inline widget grows with its content", () => {
  const options = { label: "Book", theme: "dark", autoHeight: true };
  expect(snippetOf(origin, "inline", options)).toBe(
    `<div data-hamper="inline" data-theme="dark" data-auto-height></div>\n${script}`,
  );
  expect(snippetOf(origin, "popup", options)).toBe(
    `<button type="button" data-hamper="popup" data-theme="dark">Book</button>\n${script}`,
  );
});

test("a button's text stays text", () => {
  expect(snippetOf(origin, "floating", { label: '"Wash" & <fold>' })).toContain(
    'data-label="&quot;Wash&quot; &amp; &lt;fold>"',
  );
});

test("a colour is six hexadecimal digits, or is ignored", () => {
  expect(["#AA0044", "aa0044", "red", "#a04", "aa0044;top:0"].map(readColour)).toEqual([
    "#AA0044",
    "#aa0044",
    undefined,
    undefined,
    undefined,
  ]);
});

import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkTranslations } from "../check-translations.js";

test.each([
  [{}, "ar/a.json: hello is not translated"],
  [{ hello: "مرحبًا" }, "ar/a.json: hello has other placeholders than its original"],
  [{ hello: "مرحبًا {name}", bye: "وداعًا" }, "ar/a.json: bye has no original"],
])("the build refuses %j", (ar, reason) => {
  const root = mkdtempSync(join(tmpdir(), "hamper-messages-"));
  for (const [locale, messages] of Object.entries({ en: { hello: "Hello {name}" }, ar })) {
    mkdirSync(join(root, locale));
    writeFileSync(join(root, locale, "a.json"), JSON.stringify(messages));
  }

  expect(() => checkTranslations(root, ["en", "ar"])).toThrow(reason);
});

import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";

const markupOf = ({ text }) => /<div id="root">(.*)<\/div>/s.exec(text)[1];

test("laundries that are asked for at once each get their own first screen, language and look", async () => {
  const ours = await createLaundry({ settings: { name: "Marina Wash", brandColour: "#d81b60" } });
  const theirs = await createLaundry({ settings: { name: "Deira Press", typeface: "classic" } });
  const { services } = (await theirs.owner.get("/api/settings")).data;
  await theirs.owner.patch("/api/settings", { services: services.slice(1) });

  const [first, second, arabic] = await Promise.all([
    ours.customer.get("/v2/iframe"),
    theirs.customer.get("/v2/iframe?theme=dark&colour=ffd400"),
    ours.customer.get("/v2/iframe?lang=ar"),
  ]);

  expect(markupOf(first)).toMatch(/Marina Wash.*Select a service.*Wash &amp; Fold/);
  expect(first.text).toMatch(/<html lang="en" dir="ltr" data-theme="light" style="--brand:#d81b60;/);
  expect(first.text).not.toContain('as="font"');
  expect(markupOf(second)).toMatch(/Deira Press.*Clean &amp; Iron/);
  expect(second.text).not.toMatch(/Marina Wash|Wash &amp; Fold/);
  expect(second.text).toContain('data-theme="dark" style="--brand:#ffd400;--on-brand:#000000;');
  expect(second.text).toMatch(/as="font"[^>]*lora-latin/);
  expect(arabic.text).toContain('<html lang="ar" dir="rtl"');
  expect(markupOf(arabic)).not.toContain("Select a service");
});

test("an address that names a service is not sent step 1, unless the service is unknown", async () => {
  const { customer } = await createLaundry();

  expect(markupOf(await customer.get("/v2/iframe?service=wash-fold"))).toBe("");
  expect(markupOf(await customer.get("/v2/iframe?service=gold-plating"))).toContain("Select a service");
});

test.each(["/v2/iframe", "/v2", "/", "/book"])(
  "%s runs one inline script, ours, whatever the laundry's name or the address holds",
  async (path) => {
    const markup = '"><script>alert(1)</script><!--root-->$&';
    const { customer } = await createLaundry({ settings: { name: markup } });

    const { text, headers } = await customer.get(
      `${path}?${new URLSearchParams({ colour: markup, theme: markup, [markup]: markup })}`,
    );

    const inline = [...text.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => script);
    expect(inline).toHaveLength(1);
    const allowed = /script-src ([^;]*)/.exec(headers["content-security-policy"])[1];
    expect(allowed).toContain(`'self' 'sha256-${createHash("sha256").update(inline[0]).digest("base64")}'`);
    expect(allowed).not.toContain("unsafe");
    expect(text).not.toContain("<!--root-->");
  },
);

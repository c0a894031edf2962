import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { jpeg } from "../../testing/one-of-everything.ts";

const origin = "https://wash.example.com";
const env = { PUBLIC_URL: origin };
const picture = { "content-type": "image/jpeg" };

async function homeOf({ customer }, path = "/") {
  const { text, headers } = await customer.get(path, { host: "elsewhere.example.com" });
  return {
    text,
    headers,
    markup: /<div id="root">(.*)<\/div>/s.exec(text)[1],
    facts: JSON.parse(/<script type="application\/ld\+json">(.*?)<\/script>/s.exec(text)[1]),
    shared: /property="og:image" content="(.*?)"/.exec(text)[1],
  };
}

test("the HTML holds the laundry's own page in each language, and nothing that it has not published", async () => {
  const laundry = await createLaundry({
    env,
    settings: {
      headline: "Crisp by tomorrow",
      whatsappPhone: "050 123 4567",
      shopAddress: "Shop 4, Marina Walk",
      invoiceAddress: "Villa 9, Mirdif",
    },
  });
  await dataOf(laundry.owner.patch("/api/terms", { liability: { text: "We pay ten times the price." } }));
  const url = `${origin}/?partner=${laundry.slug}`;

  const [english, arabic] = [await homeOf(laundry), await homeOf(laundry, "/?lang=ar&utm_source=poster")];

  expect(english.markup).toMatch(
    /Crisp by tomorrow.*Shirt.*AED.10.*Al Barsha.*09:00–24:00.*wa\.me\/971501234567.*Marina Walk.*ten times/s,
  );
  expect(english.text).toContain("<title>Marina Laundry · Crisp by tomorrow</title>");
  expect(english.text).toContain(`<link rel="canonical" href="${url}"/>`);
  expect(english.text).toContain(`hrefLang="x-default" href="${url}"`);
  expect(english.text).toContain(`hrefLang="ar" href="${url}&amp;lang=ar"`);
  expect(english.text).not.toMatch(/Villa 9|elsewhere\.example/);
  expect(arabic.text).toContain(`<link rel="canonical" href="${url}&amp;lang=ar"/>`);
  expect(arabic.markup).toMatch(/غسيل وتنظيف جاف.*قميص.*Marina Walk/s);
});

test("prices are said to include VAT only once the laundry has a TRN", async () => {
  const laundry = await createLaundry({ env });
  expect((await homeOf(laundry)).markup).toContain("We weigh and count your items before we bill.");
  expect((await homeOf(laundry)).markup).not.toContain("VAT");

  await dataOf(laundry.owner.patch("/api/settings", { trn: "100123456700003", invoiceAddress: "Al Quoz" }));

  expect((await homeOf(laundry)).markup).toContain("Prices include VAT.");
  expect((await homeOf(laundry, "/?lang=ar")).markup).toContain("الأسعار شاملة الضريبة.");
});

test("search engines are told the hours, areas, phone, address and prices, and words stay words", async () => {
  const name = "</script><b>Suds";
  const late = { opens: "09:00", closes: "02:00", breaks: [{ from: "13:00", to: "16:00" }] };
  const usual = { opens: "09:00", closes: "24:00" };
  const laundry = await createLaundry({
    settings: {
      name,
      helpPhone: "04 321 0000",
      shopAddress: "Shop 4",
      openingHours: [usual, usual, usual, usual, late, usual, null],
      closedDates: ["2027-01-14"],
    },
  });
  const areas = await dataOf(laundry.owner.get("/api/areas"));
  const isServed = ({ id, emirate }) => emirate === "ajman" || id === "dubai-deira";
  const served = Object.fromEntries(areas.map((area) => [area.id, isServed(area)]));
  await dataOf(laundry.owner.patch("/api/areas", { served }));

  const { facts, text } = await homeOf(laundry);

  expect(text).not.toContain("<b>Suds");
  expect(facts).toMatchObject({
    "@type": "DryCleaningOrLaundry",
    name,
    telephone: "+97143210000",
    address: { streetAddress: "Shop 4", addressCountry: "AE" },
    areaServed: ["Deira, Dubai", "Ajman"],
    priceRange: expect.stringMatching(/^AED.4 – AED.89$/),
    openingHoursSpecification: [
      {
        dayOfWeek: ["Monday", "Tuesday", "Wednesday", "Thursday", "Saturday"],
        opens: "09:00",
        closes: "23:59",
      },
      { dayOfWeek: ["Friday"], opens: "09:00", closes: "13:00" },
      { dayOfWeek: ["Friday"], opens: "16:00", closes: "02:00" },
    ],
    specialOpeningHoursSpecification: [{ validFrom: "2027-01-14", opens: "00:00", closes: "00:00" }],
  });
});

test("the rating is published only if the owner wishes and there is one", async () => {
  const laundry = await createLaundry({ settings: { showRating: true } });
  expect((await homeOf(laundry)).text).not.toMatch(/aggregateRating|out of 5/);
  for (const stars of [5, 5, 4]) {
    const { order_link } = await laundry.advance(await laundry.book(), "delivered");
    await dataOf(laundry.customer.post(`/api/order-links/${order_link.split("/").at(-1)}/rating`, { stars }));
  }

  const shown = await homeOf(laundry);
  await dataOf(laundry.owner.patch("/api/settings", { showRating: false }));

  expect(shown.markup).toMatch(/4\.7 out of 5.*3 ratings/);
  expect(shown.facts.aggregateRating).toMatchObject({ ratingValue: 4.7, ratingCount: 3 });
  expect((await homeOf(laundry)).text).not.toMatch(/aggregateRating|out of 5|"average"/);
});

test("a shared link shows the photo, or else the logo, or else garments", async () => {
  const laundry = await createLaundry({ env });
  const { owner, customer } = laundry;
  const plain = (await homeOf(laundry)).shared;
  expect((await customer.get(plain)).headers["content-type"]).toBe("image/png");

  const { logoUrl } = await dataOf(owner.put("/api/settings/logo", jpeg, picture));
  expect((await homeOf(laundry)).shared).toBe(origin + logoUrl);

  const { id } = await dataOf(owner.post("/api/settings/photos", jpeg, picture));
  await dataOf(owner.patch("/api/settings", { photoId: id }));
  expect((await homeOf(laundry)).shared).toBe(`${origin}/photos/${id}`);
});

test("2,000 prices leave the page light", async () => {
  const priceList = Array.from({ length: 2000 }, (_, index) => ({
    id: `price-${index}`,
    serviceId: index % 2 ? "clean-iron" : "ironing-only",
    name: `Garment ${index >> 1}`,
    category: `Category ${index >> 5}`,
    priceFils: 500 + index,
  }));

  const { text, markup } = await homeOf(await createLaundry({ settings: { priceList } }));

  expect(markup.match(/Garment \d+/g)).toHaveLength(60);
  expect(gzipSync(text).length).toBeLessThan(20_000);
});

test("only the preview may be framed, and only by the dashboard", async () => {
  const laundry = await createLaundry();

  const { headers } = await homeOf(laundry, "/?preview=1");

  expect(headers).toMatchObject({ "x-frame-options": "SAMEORIGIN", "x-robots-tag": "noindex" });
  expect(headers["content-security-policy"]).toContain("frame-ancestors 'self'");
  for (const path of ["/", "/v2?preview=1"])
    expect((await laundry.customer.get(path)).headers["content-security-policy"]).toContain(
      "ancestors 'none'",
    );
});

test("the sitemap lists the first laundry and those with a headline, at the public address", async () => {
  const quiet = await createLaundry({ env });
  const listed = await createLaundry({ settings: { headlineAr: "غسيلك غدًا" } });
  const read = async (path) => (await quiet.customer.get(path, { host: "elsewhere.example.com" })).text;

  const sitemap = await read("/sitemap.xml");

  expect(sitemap).toContain(`<loc>${origin}/</loc>`);
  expect(sitemap).toContain(`<loc>${origin}/?partner=${listed.slug}&amp;lang=ar</loc>`);
  expect(sitemap).not.toContain(quiet.slug);
  expect(await read("/robots.txt")).toBe(
    `User-agent: *\nDisallow: /api/\nDisallow: /o/\nDisallow: /partner\n\nSitemap: ${origin}/sitemap.xml\n`,
  );
});

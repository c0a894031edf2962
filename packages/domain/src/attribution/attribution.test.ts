import { expect, test } from "vitest";
import { linkTag } from "../embedding/link-tags.ts";
import { pageOptionNames } from "../embedding/options.ts";
import { Random } from "../solver/random.ts";
import { campaignOf, readAttribution } from "./attribution.ts";
import { deviceOf, isRobot } from "./device.ts";
import { campaignTags, clickIds, tags } from "./tags.ts";
import { trafficSourceOf } from "./traffic-source.ts";

test.each([
  [{ utm_source: " Instagram ", gclid: "x", referrer: "https://t.co/" }, "instagram"],
  [{ utmSource: "flyer" }, "flyer"],
  [{ source: "flyer" }, "flyer"],
  [{ utm_source: " ", gbraid: "x", fbclid: "y" }, "google"],
  [{ ScCid: "x" }, "snapchat"],
  [{ fbclid: "x", referrer: "https://lm.facebook.com/" }, "facebook"],
  [{ fbclid: "x", referrer: "https://l.instagram.com/" }, "instagram"],
  [{ referrer: "https://www.Google.ae/search?q=sam", site: "laundry.ae" }, "google.ae"],
  [{ referrer: "android-app://com.google.android.gm/" }, "com.google.android.gm"],
  [{ referrer: "https://www.laundry.ae/prices", site: "https://laundry.ae:8443" }, "laundry.ae"],
  [{ referrer: "https://sam:secret@laundry.ae/" }, "direct"],
  [{ referrer: "/", utm_medium: "email" }, "direct"],
  ["utm_source=flyer", "direct"],
])("%j comes from %s", (sent, source) => {
  expect(trafficSourceOf(readAttribution(sent))).toBe(source);
});

test("pages pass on every tag that an order keeps, and take none of their own options for one", () => {
  expect([...campaignTags, ...clickIds].filter((name) => !linkTag.test(name))).toEqual([]);
  expect(pageOptionNames.filter((name) => linkTag.test(name))).toEqual([]);
});

test("whatever is sent is kept storable, short and without a path, and reads the same again", () => {
  const random = new Random(19);
  const pieces = [
    "a",
    "Z",
    " ",
    "\0",
    "\n",
    "😀",
    "\ud83d",
    "ع",
    "https://",
    "www.",
    ".ae",
    "/sam?x=1",
    "=1+1",
  ];
  const text = () => Array.from({ length: random.below(6) }, () => random.pick(pieces)).join("");
  const value = () => random.pick([text(), text(), text().repeat(333), 7, null, [text()], { a: 1 }, true]);
  const sources = new Set();

  for (let round = 0; round < 2000; round++) {
    const names = [...tags, "phone"].filter(() => random.chance(0.25));
    const read = readAttribution(Object.fromEntries(names.map((name) => [name, value()])));
    const source = trafficSourceOf(read);
    sources.add(source);

    for (const [name, kept] of Object.entries(read ?? {})) {
      expect(tags).toContain(name);
      expect(kept).toMatch(/^[^\p{Cc}\p{Cs}]+$/u);
      expect(kept.length).toBeLessThanOrEqual(clickIds.includes(name) ? 500 : 100);
    }
    expect(`${read?.referrer}${read?.site}`).not.toMatch(/[/?=]/);
    expect(readAttribution(read)).toEqual(read);
    expect(source).toMatch(/^.{1,100}$/u);
    if (read?.utm_source) expect(source).toBe(read.utm_source.toLowerCase());
    expect(clickIds.filter((name) => campaignOf(read)?.[name])).toEqual([]);
  }
  expect([...sources]).toEqual(expect.arrayContaining(["direct", "google", "tiktok", "a"]));
});

test.each([
  ["Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Instagram 350", "phone"],
  ["Mozilla/5.0 (Linux; Android 13; CUBOT P80) Chrome/130 Mobile Safari/537.36", "phone"],
  ["Mozilla/5.0 (Linux; Android 14; SM-X710) Chrome/130 Safari/537.36", "tablet"],
  ["Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) Mobile/15E148", "tablet"],
  ["Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/130", "computer"],
])("%s is a person's %s", (userAgent, device) => {
  expect([deviceOf(userAgent), isRobot(userAgent)]).toEqual([device, false]);
});

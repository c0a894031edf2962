export const campaignTags = [
  "utm_source",
  "utm_medium",
  "utm_campaign",
  "utm_term",
  "utm_content",
  "utm_id",
] as const;

/** Each click id, and the network that adds it to its links. Of several, the first here names the source. */
export const clickIdNetworks = {
  gclid: "google",
  gbraid: "google",
  wbraid: "google",
  dclid: "google",
  msclkid: "bing",
  ttclid: "tiktok",
  sccid: "snapchat",
  twclid: "x",
  li_fat_id: "linkedin",
  fbclid: "facebook",
} as const;
export type ClickId = keyof typeof clickIdNetworks;
export const clickIds = Object.keys(clickIdNetworks) as ClickId[];

/** `referrer` sent the visitor, and `site` is the one that holds the widget. */
export const hostTags = ["referrer", "site"] as const;

export const tags = [...campaignTags, ...clickIds, ...hostTags];
export type Tag = (typeof tags)[number];

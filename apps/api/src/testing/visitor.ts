import { createClient } from "./client.ts";

/** Someone at the dashboard's door, with no cookie. */
export const visitorTo = ({ app }) => createClient(app);

/** The browser that was given this answer's cookie. */
export function browserAfter({ app }, answer) {
  return createClient(app, { headers: { cookie: [answer.headers["set-cookie"]].flat()[0].split(";")[0] } });
}

export const tokenOf = (url) => new URL(url).searchParams.get("token");

export const isSignedIn = async (browser) => (await browser.get("/api/account")).status === 200;

import { buildApp } from "../app.ts";
import { fillDemo } from "../demo/fill-demo.ts";
import { createClient } from "./client.ts";
import { createClock } from "./clock.ts";
import { freshInstallation } from "./installation.ts";

/** The demo as it would be if started at this time. Filling it is slow, so ask for few days, and close it after. */
export async function openDemo(at, options) {
  const base = await freshInstallation();
  const installation = { ...base, config: { ...base.config, demo: true }, now: createClock(at).now };
  await fillDemo(installation, options);
  const app = buildApp(installation);

  async function signIn(role) {
    const { headers } = await createClient(app).post("/api/demo/sign-in", { role });
    return createClient(app, { headers: { cookie: [headers["set-cookie"]].flat()[0].split(";")[0] } });
  }
  return { ...installation, owner: await signIn("owner"), driver: await signIn("technician") };
}

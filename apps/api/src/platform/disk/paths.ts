import { fileURLToPath } from "node:url";

// The bundle lies one folder below apps/api, and this file three.
const here = new URL(import.meta.url);
const api = new URL(here.pathname.endsWith(".ts") ? "../../../" : "../", here);
const besideApi = (path: string): string => fileURLToPath(new URL(path, api));

export const paths = {
  migrations: besideApi("migrations"),
  widget: besideApi("../widget"),
  partner: besideApi("../partner"),
};

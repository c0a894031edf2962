import { fileURLToPath } from "node:url";

// This file and the bundle both lie one folder below apps/api.
const besideApi = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const paths = {
  migrations: besideApi("migrations"),
  widget: besideApi("../widget"),
  partner: besideApi("../partner"),
};

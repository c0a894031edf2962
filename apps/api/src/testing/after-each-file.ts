import { afterAll } from "vitest";
import { closeOpenApps } from "./open-apps.ts";

afterAll(closeOpenApps);

import * as v from "valibot";
import { type Obstacle, obstacles } from "../embedding/obstacles.ts";
import { listOf } from "../input/fields.ts";
import type { Device } from "./device.ts";

/** A booking that carries this ends a visit whose steps were counted, and so is the funnel's last step. */
export const SentVisit = v.object({ obstacles: listOf(v.picklist(obstacles), obstacles.length) });

/** What the funnel needs of an order, beside its flow, language and source. */
export type Visit = { device: Device; obstacles: Obstacle[] };

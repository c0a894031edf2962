import type { Job } from "./job.ts";
import { tidyUp } from "./tidy-up.ts";

export const jobs: Job<never>[] = [tidyUp];

import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";

export function plannerRoutes(_api: Api, _installation: Installation): void {}

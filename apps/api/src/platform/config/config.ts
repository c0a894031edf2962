import { resolve } from "node:path";
import { wholeNumberText } from "@hamper/domain/input/fields";
import * as v from "valibot";
import { ProviderEnvironment, type Providers, providersOf } from "../providers/environment.ts";
import { AddressEnvironment, type AddressServices, addressServicesOf } from "./address-environment.ts";
import { BackupEnvironment, type CopyPlace, copyPlaceOf } from "./backup-environment.ts";

const Environment = v.object({
  PORT: v.optional(wholeNumberText(0, 65_535), "3000"),
  HOST: v.optional(v.string(), "127.0.0.1"),
  PUBLIC_URL: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (url) => /^https?:\/\/[^/?#]+\/?$/.test(url) && URL.canParse(url),
        "Please give an address with no path, such as https://book.example.com",
      ),
      v.transform((url) => new URL(url).origin),
    ),
  ),
  DATA_DIR: v.optional(v.string(), "data"),
  DATABASE_URL: v.optional(
    v.pipe(v.string(), v.regex(/^postgres(ql)?:\/\//, "Please give an address that starts with postgres://")),
  ),
  APP_SECRET: v.optional(v.pipe(v.string(), v.minLength(16, "Please use at least 16 characters"))),
  TRUST_PROXY: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^(true|false|\d)$/, "Please give true, false, or the number of proxies in front"),
      v.transform((text) => ({ true: 1, false: 0 })[text] ?? Number(text)),
    ),
    "false",
  ),
  LOG_LEVEL: v.optional(v.picklist(["silent", "error", "warn", "info"]), "warn"),
  OSRM_URL: v.optional(v.pipe(v.string(), v.url("Please give an address, such as http://localhost:5000"))),
  WEBHOOKS_ALLOW_INTERNAL: v.optional(v.picklist(["true", "false"], "Please give true or false"), "false"),
  ...ProviderEnvironment.entries,
  ...AddressEnvironment.entries,
  ...BackupEnvironment.entries,
});

export type Config = Providers &
  AddressServices & {
    port: number;
    host: string;
    /** Where every link that we hand out begins. */
    origin: string;
    /** With no public address, missing providers are stood in for on screen. */
    trial: boolean;
    /** The sample laundry. Only `hamper demo` sets it: no setting can. */
    demo: boolean;
    dataDir: string;
    dailyBackup: boolean;
    backupCopy: CopyPlace | null;
    databaseUrl: string | undefined;
    appSecret: string | undefined;
    trustedProxies: number;
    logLevel: string;
    osrmUrl: string | undefined;
    /** Whether a webhook may point into the server's own network. */
    webhooksAllowInternal: boolean;
  };

/** Reads the environment, or throws with every setting that is wrong. An empty value counts as unset. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const { success, output, issues } = v.safeParse(Environment, given, { abortPipeEarly: true });
  if (!success) throw new Error(issues.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`).join("\n"));
  return {
    port: output.PORT,
    host: output.HOST,
    origin: output.PUBLIC_URL ?? localOrigin(output.HOST, output.PORT),
    trial: !output.PUBLIC_URL,
    demo: false,
    dataDir: resolve(output.DATA_DIR),
    dailyBackup: output.DAILY_BACKUP === "true",
    backupCopy: copyPlaceOf(output),
    databaseUrl: output.DATABASE_URL,
    appSecret: output.APP_SECRET,
    trustedProxies: output.TRUST_PROXY,
    logLevel: output.LOG_LEVEL,
    osrmUrl: output.OSRM_URL,
    webhooksAllowInternal: output.WEBHOOKS_ALLOW_INTERNAL === "true",
    ...providersOf(output),
    ...addressServicesOf(output),
  };
}

export function localOrigin(host: string, port: number): string {
  return `http://${/^(127\.0\.0\.1|0\.0\.0\.0|::1?)$/.test(host) ? "localhost" : host}:${port}`;
}

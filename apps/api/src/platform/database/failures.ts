/** Drizzle's wrapper quotes the statement's parameters, which may be personal or secret. Its cause does not. */
export function rootCause(error: Error): NodeJS.ErrnoException {
  return error.cause instanceof Error ? rootCause(error.cause) : error;
}

/** The network's and the driver's codes, and PostgreSQL's for connections, resources and shutdown. */
const outageCodes = /^(ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENETUNREACH|CONNECT|08|53|57P)/;

export function isOutage(error: Error): boolean {
  return outageCodes.test(rootCause(error).code ?? "");
}

export function isDuplicate(error: unknown): boolean {
  return error instanceof Error && rootCause(error).code === "23505";
}

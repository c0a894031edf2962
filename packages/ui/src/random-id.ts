/** A UUID. `crypto.randomUUID` is missing over plain HTTP, as on a shop's own network or an old website. */
export function randomId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, (_, at) =>
    ((digits[at] ?? 0) % 16).toString(16),
  );
}

const prefix = "draft:";

/** What the browser would not store, which then lasts for as long as the page does. */
const unstored = new Map<string, string>();

/** A draft belongs to one tab and to one person, so whoever signs in next never sees it. */
export function draftAddress(personId: string, name: string): string {
  return `${prefix}${personId}:${name}`;
}

let lastRestored: string | undefined;

export function noteRestored(address: string): void {
  lastRestored = address;
}

/** The draft that was last restored, if it is still kept: the suspect when a screen crashes again and again. */
export function suspectDraft(): string | undefined {
  return lastRestored && readDraft(lastRestored) && lastRestored;
}

export function readDraft(address: string): string | undefined {
  return unstored.get(address) ?? withStorage((storage) => storage.getItem(address)) ?? undefined;
}

export function keepDraft(address: string, text: string): void {
  dropDraft(address);
  unstored.set(address, text);
  withStorage((storage) => {
    storage.setItem(address, text);
    unstored.delete(address);
  });
}

export function dropDraft(address: string): void {
  unstored.delete(address);
  withStorage((storage) => storage.removeItem(address));
}

export function dropAllDrafts(): void {
  const addresses = [...unstored.keys(), ...(withStorage(Object.keys) ?? [])];
  for (const address of addresses) if (address.startsWith(prefix)) dropDraft(address);
}

/** Storage may be blocked, or full. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

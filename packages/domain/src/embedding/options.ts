export type EmbedMode = "inline" | "popup" | "floating";

export const languages = ["en", "ar"] as const;

export const panelHeight = 650;

/** The options that travel in the widget's address. None of them is personal. */
export const pageOptionNames = ["partner", "lang", "colour", "theme", "service", "practice"] as const;
export type PageOptions = Partial<Record<(typeof pageOptionNames)[number], string>>;

export type EmbedOptions = PageOptions & { mode?: EmbedMode; autoHeight?: boolean; label?: string };

/** "#0f766e", or undefined. The "#" may be left out, since an address needs it escaped. */
export function readColour(typed = ""): string | undefined {
  return /^#?[\da-f]{6}$/i.test(typed) ? `#${typed.slice(-6)}` : undefined;
}

export function widgetUrl(origin: string, options: PageOptions): string {
  const url = new URL("/v2/iframe", origin);
  for (const name of pageOptionNames) {
    if (options[name]) url.searchParams.set(name, options[name].replace("#", ""));
  }
  return url.href;
}

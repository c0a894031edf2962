import { useSyncExternalStore } from "react";

export const themeChoices = ["light", "dark", "system"] as const;
export type ThemeChoice = (typeof themeChoices)[number];

/** Read by public/theme.js, which paints the page. */
const storageKey = "theme";

export function chosenTheme(): ThemeChoice {
  return themeChoices.find((choice) => choice === localStorage.getItem(storageKey)) ?? "system";
}

export function chooseTheme(choice: ThemeChoice): void {
  if (choice === "system") localStorage.removeItem(storageKey);
  else localStorage.setItem(storageKey, choice);
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent("storage", { key: storageKey }));
}

/** Renders a component again when the theme changes, for what CSS cannot repaint. */
export function useTheme(): string | undefined {
  return useSyncExternalStore(subscribe, () => document.documentElement.dataset.theme);
}

function subscribe(notify: () => void): () => void {
  const observer = new MutationObserver(notify);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  return () => observer.disconnect();
}

import "./styles/index.css";
import { readColour } from "@hamper/domain/embedding/options";
import { baseLocale, locales, overwriteGetLocale } from "@hamper/messages/runtime";
import { applyBrandColour } from "@hamper/ui/brand-colour";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { language, pageOptions } from "./page-options.ts";
import { storefront } from "./storefront.ts";

export function mount(page: ReactNode): void {
  const html = document.documentElement;
  html.lang = language ?? baseLocale;
  html.dir = language === "ar" ? "rtl" : "ltr";
  html.dataset.theme = pageOptions.theme === "dark" ? "dark" : "light";
  overwriteGetLocale(() => locales.find((locale) => locale === language) ?? baseLocale);
  applyBrandColour(readColour(pageOptions.colour) ?? storefront.brandColour);
  createRoot(document.getElementById("root") as HTMLElement).render(page);
}

import "./styles/index.css";
import { readColour } from "@hamper/domain/embedding/options";
import { applyBrandColour } from "@hamper/ui/brand-colour";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { pageOptions } from "./page-options.ts";
import { storefront } from "./storefront.ts";

export function mount(page: ReactNode): void {
  const html = document.documentElement;
  html.dataset.theme = pageOptions.theme === "dark" ? "dark" : "light";
  applyBrandColour(readColour(pageOptions.colour) ?? storefront.brandColour);
  createRoot(document.getElementById("root") as HTMLElement).render(page);
}

import "./styles/index.css";
import { readColour } from "@hamper/domain/embedding/options";
import { applyBrandColour } from "@hamper/ui/brand-colour";
import { surviveTranslation } from "@hamper/ui/survive-translation";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { CrashBoundary } from "./components/crash-boundary.tsx";
import { pageOptions } from "./page-options.ts";
import { storefront } from "./storefront.ts";

export function mount(page: ReactNode): void {
  const html = document.documentElement;
  html.dataset.theme = pageOptions.theme === "dark" ? "dark" : "light";
  applyBrandColour(readColour(pageOptions.colour) ?? storefront.brandColour);
  surviveTranslation();
  createRoot(document.getElementById("root") as HTMLElement).render(<CrashBoundary>{page}</CrashBoundary>);
}

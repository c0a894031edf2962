import "./styles/index.css";
import { applyBrandColour } from "@hamper/ui/brand-colour";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { storefront } from "./storefront.ts";

export function mount(page: ReactNode): void {
  applyBrandColour(storefront.brandColour);
  createRoot(document.getElementById("root") as HTMLElement).render(page);
}

import "./styles/index.css";
import { surviveTranslation } from "@hamper/ui/survive-translation";
import { type ReactNode, useEffect } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { CrashBoundary } from "./components/crash-boundary.tsx";

/** Takes over what the server sent, or draws afresh if it sent nothing, a kept draft hid it or a translator rewrote it. */
export function mount(page: ReactNode): void {
  const root = document.getElementById("root") as HTMLElement;
  const app = <App>{page}</App>;
  surviveTranslation();
  if (root.firstChild && !document.querySelector("[data-resuming], font")) hydrateRoot(root, app);
  else createRoot(root).render(app);
}

function App({ children }: { children: ReactNode }): ReactNode {
  // `server/before-start.ts` is waiting for this.
  useEffect(() => void dispatchEvent(new Event("started")), []);
  return <CrashBoundary>{children}</CrashBoundary>;
}

import { getTextDirection } from "@hamper/messages/runtime";
import { surviveTranslation } from "@hamper/ui/survive-translation";
import { QueryClientProvider } from "@tanstack/react-query";
import { RouterProvider } from "@tanstack/react-router";
import { Direction } from "radix-ui";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { watchForMissingParts } from "./components/releases.ts";
import { Toasts } from "./components/toast.tsx";
import { queryClient } from "./query-client.ts";
import { router } from "./router.tsx";
import "./styles.css";

// The server has remembered the choice. Left in the address, it would keep a driver's page from opening offline.
const address = new URL(location.href);
if (address.searchParams.has("lang")) {
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

surviveTranslation();
watchForMissingParts();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <Direction.Provider dir={getTextDirection()}>
        <RouterProvider router={router} />
        <Toasts />
      </Direction.Provider>
    </QueryClientProvider>
  </StrictMode>,
);

import type { ReactNode } from "react";
import { CrashPage } from "./components/crash-boundary.tsx";
import { watchForMissingParts } from "./missing-parts.ts";
import { mount } from "./mount.tsx";

watchForMissingParts();
pageAt(location.pathname.replace(/(.)\/$/, "$1")).then(mount, (error) => {
  console.error(error);
  mount(<CrashPage />);
});

/** Each page is its own chunk, and links between them are plain links. */
function pageAt(path: string): Promise<ReactNode> {
  if ("notFound" in document.documentElement.dataset) return notFoundPage();
  const token = /^\/o\/([^/]+)$/.exec(path)?.[1];
  if (token)
    return import("./pages/order/order-page.tsx").then(({ OrderPage }) => <OrderPage token={token} />);
  if (path === "/book")
    return import("./five-step/five-step-flow.tsx").then(({ FiveStepFlow }) => <FiveStepFlow />);
  return notFoundPage();
}

function notFoundPage(): Promise<ReactNode> {
  return import("./pages/not-found/not-found-page.tsx").then(({ NotFoundPage }) => <NotFoundPage />);
}

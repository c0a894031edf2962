import { withQuery } from "@hamper/domain/routes/url-of";
import { createRouter, useRouter } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { CrashedState, type CrashProps } from "./components/boundary.tsx";
import { LoadingState } from "./components/states.tsx";
import { NotFoundPage } from "./features/shell/not-found-page.tsx";
import { queryClient } from "./query-client.ts";
import { routeTree } from "./route-tree.gen.ts";

export const router = createRouter({
  routeTree,
  basepath: "/partner",
  context: { queryClient },
  // Search parameters are plain text. The default is JSON, which reads a phone number as a number.
  parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch: (search) => withQuery("", search),
  defaultPreload: "intent",
  scrollRestoration: true,
  notFoundMode: "root",
  defaultNotFoundComponent: NotFoundPage,
  defaultPendingComponent: () => <LoadingState />,
  defaultErrorComponent: CrashedPage,
});

/** Trying again runs the page's guards again too, since one of them may be what failed. */
function CrashedPage({ error, reset }: CrashProps): ReactNode {
  const { invalidate } = useRouter();
  return <CrashedState error={error} reset={() => invalidate().then(reset)} />;
}

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}

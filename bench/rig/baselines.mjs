import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const { buildSync } = createRequire(new URL("../../apps/api/", import.meta.url))("esbuild");

/** React, zustand and Valibot, doing as little as they can. */
export const bareWidget = () =>
  bundle(
    "widget",
    `import { createRoot } from "react-dom/client";
    import * as v from "valibot";
    import { create } from "zustand";
    const useService = create(() => v.parse(v.object({ name: v.string() }), { name: "Wash & Fold" }));
    const Page = () => <h1>{useService().name}</h1>;
    createRoot(document.getElementById("root")).render(<Page />);`,
  );

/** React with the router, the query cache and one chart. */
export const bareDashboard = () =>
  bundle(
    "partner",
    `import { QueryClient, QueryClientProvider, useQuery } from "@tanstack/react-query";
    import { createRootRoute, createRouter, RouterProvider } from "@tanstack/react-router";
    import { BarElement, CategoryScale, Chart, LinearScale } from "chart.js";
    import { Bar } from "react-chartjs-2";
    import { createRoot } from "react-dom/client";
    Chart.register(BarElement, CategoryScale, LinearScale);
    const component = () => <Bar data={useQuery({ queryKey: ["days"] }).data} />;
    const router = createRouter({ routeTree: createRootRoute({ component }) });
    createRoot(document.getElementById("root")).render(
      <QueryClientProvider client={new QueryClient()}><RouterProvider router={router} /></QueryClientProvider>,
    );`,
  );

/** With the app's own versions of its libraries. */
function bundle(app, contents) {
  const resolveDir = fileURLToPath(new URL(`../../apps/${app}`, import.meta.url));
  const stdin = { contents, resolveDir, loader: "jsx" };
  return buildSync({ stdin, bundle: true, minify: true, jsx: "automatic", write: false }).outputFiles[0].text;
}

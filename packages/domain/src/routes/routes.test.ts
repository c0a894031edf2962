import { expect, test } from "vitest";
import { routes } from "./routes.ts";

test("each route has a schema for exactly the parameters in its path", () => {
  for (const [name, { params }] of Object.entries(routes))
    expect(Object.keys(params?.entries ?? {}), name).toEqual(name.match(/(?<=:)\w+/g) ?? []);
});

test("no route is declared in two files, where one would silently replace the other", () => {
  const files = import.meta.glob(["./*.ts", "!./*.test*"], { eager: true });
  const declared = Object.values(files)
    .flatMap(Object.entries)
    .flatMap(([name, subject]) => (name.endsWith("Routes") ? Object.keys(subject) : []));

  expect(declared.sort()).toEqual(Object.keys(routes).sort());
});

import { once } from "node:events";
import { createServer } from "node:http";
import { test as base } from "./test.ts";

export const test = base.extend({
  /** Publishes a page of the laundry's own website, on another site than ours, and returns its address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  publish: async ({}, use) => {
    const pages = [];
    const server = createServer(({ url }, response) => {
      response.setHeader("content-type", "text/html; charset=utf-8");
      response.end(
        `<!doctype html><html lang="en"><title>Our laundry</title><body style="margin:0">${pages[Number.parseInt(url.slice(1), 10)]}`,
      );
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use((body) => `http://127.0.0.1:${server.address().port}/${pages.push(body) - 1}`);
    server.close().closeAllConnections();
  },
});

export function iframe(src, attributes = "") {
  return `<iframe src="${src}" title="Book" width="100%" height="650" style="display:block;border:0" ${attributes}></iframe>`;
}

/** As a browser does to another site's frame when it blocks third-party cookies. */
export function blockStorage(page) {
  return page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document", "SecurityError");
    };
    for (const store of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, store, { get: refuse });
    Object.defineProperty(document, "cookie", { get: refuse, set: refuse });
  });
}

/** What the server wrote into the page under this id. The server itself has no page, and starts with nothing. */
export function pageData<Data>(id: "storefront" | "content"): Data {
  return JSON.parse(globalThis.document?.getElementById(id)?.textContent ?? "{}");
}

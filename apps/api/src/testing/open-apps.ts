const open = new Set();

/** An app listens to its database, so a shared one would keep it, and its 4 MB, for as long as the worker lives. */
export function closeAfterFile(app) {
  app.addHook("onReady", async () => void open.add(app));
  app.addHook("onClose", async () => void open.delete(app));
}

export async function closeOpenApps() {
  for (const app of open) await app.close();
}

import { promises } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { onTestFinished, vi } from "vitest";

/** Has every disk say that it has so many bytes free. */
export function leaveFree(bytes) {
  const statfs = vi.spyOn(promises, "statfs").mockImplementation(async () => ({ bavail: bytes(), bsize: 1 }));
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
  return statfs;
}

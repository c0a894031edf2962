import type { EmbedMode } from "@hamper/domain/embedding/options";
import { type Mount, mounter } from "./mounter.ts";

declare global {
  interface Window {
    Hamper?: { mount: Mount };
  }
}

// Each pasted snippet brings its own copy of this script. The first one serves them all.
window.Hamper ??= { mount: mounter(new URL((document.currentScript as HTMLScriptElement).src).origin) };

mountMarkedElements();
addEventListener("DOMContentLoaded", mountMarkedElements);

function mountMarkedElements(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-hamper]")) {
    const { hamper, autoHeight = "false", ...options } = element.dataset;
    window.Hamper?.mount(element, {
      ...options,
      mode: hamper as EmbedMode,
      autoHeight: autoHeight !== "false",
    });
  }
}

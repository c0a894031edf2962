import { panelHeight, readColour } from "@hamper/domain/embedding/options";

export function createFrame(src: string, title: string): HTMLIFrameElement {
  return create("iframe", `display:block;width:100%;height:${panelHeight}px;border:0`, {
    src,
    title,
    allow: "geolocation; payment",
  });
}

/** A backdrop takes no inline style, so the dialog's own shadow dims the page. */
export function createPopUp(frame: HTMLIFrameElement, closeLabel: string): HTMLDialogElement {
  const dialog = create(
    "dialog",
    `width:760px;height:${panelHeight + 44}px;max-width:100%;max-height:100%;margin:auto;padding:0;border:0;overflow:hidden;background:#000a;box-shadow:0 0 0 100vmax #000a`,
    { ariaLabel: frame.title, onclick: () => dialog.close() },
  );
  const close = create(
    "button",
    "display:block;margin:0;margin-inline-start:auto;width:44px;height:44px;padding:0;border:0;outline-offset:-6px;background:none;color:#fff;font:28px/1 system-ui;cursor:pointer",
    { ariaLabel: closeLabel, textContent: "×" },
  );
  frame.style.cssText += "height:calc(100% - 44px);border-radius:16px;background:#fff";
  dialog.append(close, frame);
  return dialog;
}

export function createFloatingButton(label: string, colour?: string): HTMLButtonElement {
  const background = readColour(colour) ?? "#0f766e";
  const blackOrWhite = `oklch(from ${background} clamp(0,(.57 - l)*999,1) 0 0)`;
  return create(
    "button",
    `position:fixed;z-index:9999;bottom:20px;inset-inline-end:20px;padding:16px 24px;border:0;border-radius:28px;background:${background};color:${blackOrWhite};box-shadow:0 6px 20px #0004;font:600 16px/1.25 system-ui;cursor:pointer`,
    { type: "button", textContent: label },
  );
}

/** Styles are set as a property, which a host's Content-Security-Policy allows. */
function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: string,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.cssText = style;
  return element;
}

/** A `ref` for the current link of a list that scrolls sideways on a phone. */
export function bringIntoView(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: "nearest", inline: "center" });
}

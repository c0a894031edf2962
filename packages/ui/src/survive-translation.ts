/** For each element, how to reverse what the translator has done to its text, latest first. */
const reversals = new WeakMap<Node, (() => void)[]>();
/** Where a text node stood before the translator took it out. */
const homes = new WeakMap<Node, Node>();

let observer: MutationObserver;
let translated = false;

/**
 * A browser's translator swaps text nodes for `<font>` elements. React still holds the nodes, so it would throw on
 * removing one or inserting before it, and would write a new amount where nobody sees it. So just before React
 * changes an element, that element gets its own text back, which the translator then translates afresh.
 * Call it once, before rendering. Nothing is patched on a page that is never translated.
 */
export function surviveTranslation(): void {
  observer = new MutationObserver((records) => {
    if (!translated && records.some(({ addedNodes }) => [...addedNodes].some(isFont))) {
      translated = true;
      patchNodes();
    }
    if (translated) note(records);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
}

const isFont = (node: Node): boolean => node.nodeName === "FONT";
const isWords = (node: Node): boolean => node instanceof Text || isFont(node);
const homeOf = (node: Node): Node => (node instanceof Text && (homes.get(node) ?? node.parentNode)) || node;

function note(records: MutationRecord[]): void {
  for (const { target, removedNodes } of records) for (const node of removedNodes) homes.set(node, target);
  for (const { target, addedNodes, removedNodes, nextSibling, oldValue } of records) {
    const reverse = (): void => {
      if (target instanceof Text) target.data = oldValue ?? "";
      for (const node of addedNodes) if (isWords(node)) (node as ChildNode).remove();
      const words = [...removedNodes].filter(isWords);
      if (nextSibling?.parentNode === target) (nextSibling as ChildNode).before(...words);
      else if (target instanceof Element) target.append(...words);
    };
    reversals.set(homeOf(target), [reverse, ...(reversals.get(homeOf(target)) ?? [])]);
  }
}

/** Makes one of the page's own changes to `node`, which is not to be mistaken for the translator's. */
function change<Result>(node: Node, make: () => Result): Result {
  note(observer.takeRecords());
  for (const reverse of reversals.get(homeOf(node)) ?? []) reverse();
  reversals.delete(homeOf(node));
  const result = make();
  observer.takeRecords();
  return result;
}

function patchNodes(): void {
  const nodes = Node.prototype;
  const { insertBefore, removeChild } = nodes;
  // To suit a language's word order, the translator may also have moved a link or a bold word elsewhere.
  nodes.insertBefore = function <Child extends Node>(this: Node, child: Child, next: Node | null): Child {
    return change(
      this,
      () => insertBefore.call(this, child, next?.parentNode === this ? next : null) as Child,
    );
  };
  nodes.appendChild = function <Child extends Node>(this: Node, child: Child): Child {
    return this.insertBefore(child, null);
  };
  nodes.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    return change(
      this,
      () => (child.parentNode ? removeChild.call(child.parentNode, child) : child) as Child,
    );
  };
  for (const name of ["nodeValue", "textContent"]) {
    const set = Object.getOwnPropertyDescriptor(nodes, name)?.set;
    Object.defineProperty(nodes, name, {
      set(this: Node, text: string): void {
        change(this, () => set?.call(this, text));
      },
    });
  }
}

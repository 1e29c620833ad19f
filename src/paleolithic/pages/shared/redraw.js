/** Redrawing only what has changed, without losing the keyboard's place. */

import { el, fill } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** The thing on the table with this `data-tap`. @param {string} tap @param {ParentNode} [within] */
export function tappable(tap, within = document) {
  return /** @type {HTMLElement | null} */ (within.querySelector(`[data-tap="${tap}"]`));
}

/** Whether an element was last drawn from other inputs. @param {Element} element @param {unknown} inputs */
export function isStale(element, inputs) {
  const signature = JSON.stringify(inputs) ?? "";
  if (drawnFrom.get(element) === signature) return false;
  drawnFrom.set(element, signature);
  return true;
}

/**
 * Fill `parent` anew, unless `inputs` are what it was last drawn from.
 * @param {Element} parent @param {unknown} inputs @param {() => Child | Child[]} build
 */
export function redraw(parent, inputs, build, put = fill) {
  if (!isStale(parent, inputs)) return;
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  put(parent, build());
  const tap = focused?.getAttribute("data-tap");
  if (tap) tappable(tap, parent)?.focus({ preventScroll: true });
}

/**
 * As `redraw`, but what looks the same stays, so `build` may add no listener. A browser copies a
 * drawing from the sprite each time it joins the page, and those copies fill a tab's memory.
 * @param {Element} parent @param {unknown} inputs @param {() => Child | Child[]} build
 */
export function retouch(parent, inputs, build) {
  redraw(parent, inputs, build, (_parent, built) => copyChildren(el("div", {}, built), parent));
}

/** Elements that differ in these are different things. The pages' policy lets no script copy a `style`. */
const IDENTITY = ["data-piece", "style"];

/** @param {Element} from @param {Element} to */
function copyChildren(from, to) {
  const [wanted, present] = [[...from.childNodes], [...to.childNodes]];
  for (const [index, node] of wanted.entries()) {
    const old = present[index];
    if (!old) to.append(node);
    else if (old.isEqualNode(node)) continue;
    else if (old instanceof HTMLElement && node instanceof HTMLElement && isSameThing(old, node)) {
      copyAttributes(node, old);
      copyChildren(node, old);
    } else old.replaceWith(node);
  }
  for (const old of present.slice(wanted.length)) old.remove();
}

/** @param {Element} old @param {Element} made */
function isSameThing(old, made) {
  const taps = [old, made].map((element) => element.getAttribute("data-tap"));
  return (
    old.tagName === made.tagName &&
    (taps[0] === taps[1] || taps.includes(null)) &&
    IDENTITY.every((name) => old.getAttribute(name) === made.getAttribute(name))
  );
}

/** @param {Element} from @param {Element} to */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
}

/**
 * Hear every tap on a `data-tap` element, as its words: `site 3` gives `["site", "3"]`.
 * @param {(words: string[]) => unknown} listener
 */
export function onTap(listener) {
  document.addEventListener("click", ({ target }) => {
    const tapped = target instanceof Element ? target.closest("[data-tap]") : null;
    if (!tapped || tapped.matches(":disabled")) return;
    listener((tapped.getAttribute("data-tap") ?? "").split(" "));
  });
}

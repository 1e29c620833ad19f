/** Time on the table: waits and movements that follow the chosen speed, and can be cut short. */

import { el, find } from "../dom.js";
import { setting } from "../settings.js";

/** How many times as fast as normal each speed is. */
export const SPEEDS = { slow: 0.65, normal: 1, fast: 2.5, instant: Number.POSITIVE_INFINITY };

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<() => void>} */
const waiting = new Set();
let skipping = false;
let usualSpeed = "normal";

/** The speed for a device that has not chosen one. @param {string} name */
export function setUsualSpeed(name) {
  usualSpeed = name;
}

export function speedName() {
  const name = setting("speed", usualSpeed);
  return /** @type {keyof typeof SPEEDS} */ (name in SPEEDS ? name : "normal");
}

/** Whether nothing is worth showing in between. */
export const hurried = () => skipping || document.hidden || speedName() === "instant";

/** Let everything that waits now carry on. */
export function nudge() {
  for (const finish of [...waiting]) finish();
}

/** While on, no wait takes any time. @param {boolean} on */
export function skip(on) {
  skipping = on;
  if (on) nudge();
}

/** Wait for this long at normal speed; for ever means until a nudge. @param {number} milliseconds @returns {Promise<void>} */
export function wait(milliseconds) {
  if (hurried()) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      waiting.delete(finish);
      resolve();
    };
    const timer = Number.isFinite(milliseconds)
      ? setTimeout(finish, milliseconds / SPEEDS[speedName()])
      : undefined;
    waiting.add(finish);
  });
}

export const moving = () => !hurried() && !reduced.matches;

/**
 * Animate an element. Under reduced motion it stays still for as long, so the pace is the same.
 * @param {Element | null} element @param {Keyframe[]} keyframes @param {number} milliseconds
 */
export async function animate(element, keyframes, milliseconds, easing = "ease-in-out") {
  const duration = milliseconds / SPEEDS[speedName()];
  const running = moving() ? element?.animate(keyframes, { duration, easing, fill: "both" }) : null;
  await wait(milliseconds);
  running?.cancel();
}

/** A small bounce, to catch the eye. @param {Element | null} element */
export function pop(element, milliseconds = 300) {
  return animate(element, [{ scale: 1 }, { scale: 1.35 }, { scale: 1 }], milliseconds);
}

/** @typedef {{x: number, y: number}} Point */

/** @param {Element | null | undefined} element @returns {Point | null} */
export function centre(element) {
  const box = element?.getBoundingClientRect();
  return box?.width ? { x: box.left + box.width / 2, y: box.top + box.height / 2 } : null;
}

/**
 * Carry a picture over the table along a curve that passes through `via`.
 * @param {Element} picture @param {Point | null} from @param {Point | null} to
 * @param {{time: number, sizes: number[], via?: Point | null, hops?: number}} flight
 */
export async function fly(picture, from, to, { time, sizes, via, hops = 0 }) {
  if (!from || !to || !moving()) return wait(time);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const bulge = via ? { x: via.x - middle.x, y: via.y - middle.y } : { x: 0, y: -30 };
  const keyframes = Array.from({ length: 25 }, (_frame, index) => {
    const part = index / 24;
    const arch = 4 * part * (1 - part);
    const stride = Math.sin(part * hops * Math.PI);
    const x = from.x + (to.x - from.x) * part + bulge.x * arch;
    const y = from.y + (to.y - from.y) * part + bulge.y * arch - 12 * Math.abs(stride);
    const size = sizes[0] + (sizes[1] - sizes[0]) * part + 12 * arch;
    return { transform: `translate(${x}px, ${y}px) scale(${size / 100}) rotate(${8 * stride}deg)` };
  });
  const flyer = el("div", { class: "flyer" }, picture);
  find("#air").append(flyer);
  await animate(flyer, keyframes, time);
  flyer.remove();
}

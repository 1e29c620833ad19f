/** This device's preferences. Where the browser refuses to store them, they last for the page. */

const PREFIX = "paleolithic:";

/** The settings that follow a profile. Each is on or off, and off at first. */
export const READING = ["zhuyin", "autoSpeak"];

/** @type {Map<string, unknown>} */
const unsaved = new Map();
const changes = new EventTarget();

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function setting(name, fallback) {
  if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name));
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value Anything that JSON can hold. */
export function setSetting(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  changes.dispatchEvent(new Event(name));
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Every setting, by name. */
export function allSettings() {
  const names = storedKeys().filter((key) => key.startsWith(PREFIX));
  const bare = [...names.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()];
  return Object.fromEntries(bare.map((name) => [name, setting(name, null)]));
}

/** @param {string} name @param {() => unknown} listener */
export const onSettingChange = (name, listener) => changes.addEventListener(name, listener);

/**
 * Call `listener` now, and whenever the setting changes.
 * @template T @param {string} name @param {T} fallback @param {(value: T) => unknown} listener
 */
export function watchSetting(name, fallback, listener) {
  const report = () => listener(setting(name, fallback));
  onSettingChange(name, report);
  report();
}

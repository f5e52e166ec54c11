// What every module of the game needs.

export const page = JSON.parse(document.getElementById("page").textContent);

export const fault = (name) => page.faults?.includes(name) ?? false;

export const report = (event) => navigator.sendBeacon("/event", event);

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const load = (key) => JSON.parse(localStorage.getItem(`tally-${key}`));

export const save = (key, value) => localStorage.setItem(`tally-${key}`, JSON.stringify(value));

// once is true the first time that a visitor gets to a named point.
export function once(name) {
  const first = !load(`once-${name}`);
  save(`once-${name}`, true);
  return first;
}

// el makes an element. Strings among the children are text, never markup.
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

// prefs are the visitor's settings, under any faults that force them.
export const prefs = { dark: matchMedia("(prefers-color-scheme: dark)").matches, colorBlind: false, commutative: true, ...load("prefs") };
if (fault("dark")) prefs.dark = true;
if (fault("color-blind")) prefs.colorBlind = true;
if (fault("commutative-off")) prefs.commutative = false;

// Dialogs, toasts and the hint bubble.
import { example } from "./board.js";
import { el, load, page, prefs, report, save } from "./common.js";
import { grade } from "./rules.js";

const root = document.getElementById("root");
const dialogs = [];

// keysBlocked is true while a dialog that swallows keys is open.
export const keysBlocked = () => dialogs.some((d) => d.swallows);

// dialog opens a modal dialog. content gets the function that closes it.
export function dialog(content, { id = "", escapes = true, swallows = false } = {}) {
  const entry = { escapes, swallows };
  const sync = () => {
    root.inert = dialogs.length > 0;
    root.ariaHidden = root.inert ? "true" : null;
  };
  entry.close = () => {
    if (!dialogs.includes(entry)) return;
    dialogs.splice(dialogs.indexOf(entry), 1);
    node.classList.add("leaving");
    node.inert = true;
    setTimeout(() => node.remove(), 200);
    sync();
  };
  const node = el("div", { id, role: "dialog", "aria-modal": "true" }, el("div", { class: "card" }, ...content(entry.close)));
  dialogs.push(entry);
  document.body.append(node);
  sync();
  node.querySelector(".primary")?.focus();
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && dialogs.at(-1)?.escapes) dialogs.at(-1).close();
});

export const button = (label, onclick, kind = "") => el("button", { class: `action ${kind}`, onclick }, label);

export const leave = () => location.assign("/more");

export function toast(text, lasts = 4000) {
  document.querySelector(".toast")?.remove();
  const node = el("div", { class: "toast fixed bg-rose-200", onclick: () => node.remove() }, text);
  document.body.append(node);
  if (lasts < Infinity) setTimeout(() => node.remove(), lasts);
}

export function splash() {
  dialog((close) => [
    el("button", { class: "corner", onclick: close }),
    el("h1", {}, "Tally"),
    el("p", {}, `Find the hidden ${page.boards > 1 ? "equations" : "equation"} before the rows run out.`),
    button("play the winter special", leave),
    button("play now", close, "primary"),
    button("how to play", () => (close(), rules())),
    button("more games", leave),
  ], { id: "about-modal" });
}

const samples = ["9*20=180", "12+35=47", "48-32=16", "7+8-13=2", "9/6*8=12", "10+20=30"];
export const sampleRows = (n) => samples.slice(0, n).map((guess) => example(guess, grade(guess, "10+20=30")));

export function rules() {
  dialog((close) => [
    el("h2", {}, "How it works"),
    el("p", {}, "Type a true equation that fills the row, then press Enter."),
    ...sampleRows(2),
    el("p", {}, "Green is in the right place. Purple belongs somewhere else. A plain dark or white tile is not needed."),
    el("button", { class: "action primary", "aria-label": "Home", onclick: close }, "Back to the board"),
  ]);
}

export function settings(onChange) {
  const option = (name, label) => {
    const box = el("input", { type: "checkbox", onchange: () => ((prefs[name] = box.checked), save("prefs", prefs), onChange()) });
    box.checked = prefs[name];
    return el("label", {}, box, label);
  };
  dialog((close) => [
    el("h2", {}, "Settings"),
    option("dark", "Dark mode"),
    option("colorBlind", "Colour-blind mode"),
    option("commutative", "A rearranged answer wins too"),
    button("Close", close, "primary"),
  ]);
}

// hintBubble returns the bubble that covers the lower rows in a visitor's first games.
export function hintBubble() {
  const bubble = el("div", { class: "bubble", onclick: () => bubble.remove() }, "Any true equation will do for a start:", ...sampleRows(1));
  bubble.hidden = (load("games") ?? 0) >= 5;
  return bubble;
}

export function verdict(won, grid) {
  dialog((close) => [
    el("h2", {}, won ? "You won!" : "Sorry, you lost!"),
    el("pre", {}, grid),
    el("p", {}, won ? `Your streak is ${load(`streak-${page.game}`)?.days ?? 0}. A new puzzle comes at midnight UTC.` : "There is another tomorrow."),
    won ? button("Copy the grid", () => navigator.clipboard.writeText(grid)) : button("Watch an ad", () => report("ad")),
    button("Close", close, "primary"),
  ]);
}

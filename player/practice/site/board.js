// Draws tiles, boards and the on-screen keys, in the real site's markup.
import { el, fault, page, prefs } from "./common.js";

const operators = {
  "+": ["plus", "M12 5v14M5 12h14"],
  "-": ["minus", "M5 12h14"],
  "*": ["multiply", "M7 7l10 10M17 7L7 17"],
  "/": ["divide", "M16 4L8 20"],
  "=": ["=", "M5 9h14M5 15h14"],
};

function glyph(symbol) {
  if (symbol === "²" || symbol === "³") return el("sup", {}, symbol === "²" ? "2" : "3");
  if (!operators[symbol]) return symbol;
  const [title, path] = operators[symbol];
  const holder = el("div");
  holder.innerHTML = `<svg viewBox="0 0 24 24"><title>${title}</title><path d="${path}"/></svg>`;
  return holder.firstChild;
}

function colorClass(state) {
  if (!state) return prefs.colorBlind ? "bg-white" : prefs.dark ? "bg-[#989484]" : "bg-[#F1F3F9]";
  if (fault("unknown-colors")) return `repainted-${state}`;
  const colors = prefs.colorBlind
    ? { correct: "#66FF66", present: "#DD77FF", absent: "#FFFFFF" }
    : { correct: "#398874", present: "#820458", absent: "#161803" };
  return `bg-[${colors[state]}]`;
}

// paint makes a tile show a symbol and, if it is graded, its state. A blank
// tile has the symbol " " in the current row, and none in a later one.
export function paint(tile, symbol, state, cursor = false) {
  if (state && fault("unknown-symbol") && symbol === "=") symbol = "≈";
  tile.className = `keyboard-cell ${colorClass(state)}${cursor ? " cursor" : ""}`;
  if (!fault("no-labels") && !fault("unknown-colors")) tile.setAttribute("aria-label", `${symbol} ${state}`);
  if (tile.shown !== symbol) tile.replaceChildren(glyph(symbol?.trim() ?? ""));
  tile.shown = symbol;
  return tile;
}

// example returns a graded row that is no part of any board.
export function example(guess, states) {
  return el("div", { class: "row example" }, ...[...guess].map((symbol, i) => paint(el("div"), symbol, states[i])));
}

// makeBoard returns an empty board. onTile gets the row and column of a click.
export function makeBoard(onTile) {
  const rows = Array.from({ length: page.rows }, (_, row) => {
    const tiles = Array.from({ length: page.tiles }, (_, column) => el("div", { onclick: () => onTile(row, column) }));
    const penalty = page.game === "speed" && row >= 3 ? [el("span", { class: "penalty" }, "+10s")] : [];
    return el("div", { class: "row" }, ...tiles, ...penalty);
  });
  return el("div", { class: "pb-grid" }, ...rows);
}

// makeKeyboard returns the on-screen keys, and a function that colours them.
export function makeKeyboard(onKey) {
  const buttons = new Map();
  const button = (key) => {
    const face = key === "ENTER" ? "Enter" : key === "DELETE" ? "Delete" : glyph(key);
    buttons.set(key, el("button", { onclick: () => onKey(key), onmousedown: (event) => event.preventDefault() }, face));
    return buttons.get(key);
  };
  const rows = [[..."1234567890"], [..."+-*/=", ...(page.powers ? "()²³" : ""), "ENTER", "DELETE"]];
  const keyboard = el("div", { class: "keys" }, ...rows.map((keys) => el("div", {}, ...keys.map(button))));
  const color = (states) => {
    for (const [key, node] of buttons) {
      node.className = `key${key.length > 1 ? " wide" : ""} ${states[key] ? colorClass(states[key]) : ""}`;
      node.setAttribute("aria-label", `${key === "-" ? "minus" : key} ${states[key] ?? ""}`);
    }
  };
  return [keyboard, color];
}

// Shows the solver's thinking beside the board. The panel lives in a closed
// shadow tree and takes no clicks or focus, so it does not disturb the
// game, and no selector can mistake it for tiles.
({ boardSelector, heading, count, label, rows, note }) => {
  const id = "nerdle-player-panel";
  document.getElementById(id)?.remove();
  const boxes = [...document.querySelectorAll(boardSelector)].map((board) => board.getBoundingClientRect()).filter((box) => box.width > 0);
  if (boxes.length === 0) return false;

  const gap = 26;
  const middle = document.documentElement.clientWidth / 2;
  const left = Math.min(...boxes.map((box) => box.left));
  const right = Math.max(...boxes.map((box) => box.right));
  const roomRight = 2 * middle - right;
  const width = Math.min(270, Math.max(left, roomRight) - gap - 10);
  if (width < 150) return false; // it would cover the board

  const make = (tag, style, ...children) => {
    const node = document.createElement(tag);
    node.style.cssText = style;
    node.append(...children);
    return node;
  };
  const faint = "color: #a9b1c6;";
  const line = (style, ...cells) => make("div", `display: flex; justify-content: space-between; gap: 8px; padding: 3px 8px; border-radius: 6px; ${style}`, ...cells.map((cell) => make("span", "", cell)));
  const card = make("div", "display: grid; gap: 12px; padding: 16px; border-radius: 14px; background: #1d2333; color: #f4f6fb; font: 15px/1.35 system-ui, sans-serif; box-shadow: 0 6px 24px #0004;",
    make("div", `${faint} font-size: 12px; letter-spacing: 1px; text-transform: uppercase;`, heading),
    make("div", "", make("div", `font-size: ${count.length > 12 ? 18 : 32}px; font-weight: 700; line-height: 1.1;`, count), make("div", faint, label)));
  if (rows?.length) {
    card.append(make("div", "margin: 0 -8px;", line(`${faint} font-size: 12px;`, "guess", "expected pool"),
      ...rows.map((cells, i) => line(`font-family: ui-monospace, monospace; ${i === 0 ? "background: #3b5bdb; font-weight: 700;" : ""}`, ...cells))));
  }
  card.append(make("div", "", note));

  const x = roomRight + 1 >= left ? right + gap : left - gap - width;
  const y = Math.max(12, Math.min(...boxes.map((box) => box.top)));
  const host = make("div", `all: initial; position: fixed; z-index: 2147483647; pointer-events: none; left: ${x}px; top: ${y}px; width: ${width}px;`);
  host.id = id;
  host.inert = true;
  host.attachShadow({ mode: "closed" }).append(card);
  document.documentElement.append(host);
  return true;
}

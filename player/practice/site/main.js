// The game: its state, its keys, and what happens when it ends.
import { makeBoard, makeKeyboard, paint } from "./board.js";
import { el, fault, load, once, page, prefs, report, save, sleep } from "./common.js";
import { faults } from "./faults.js";
import { hintBubble, rules, sampleRows, settings, splash, toast, verdict } from "./overlays.js";
import { complaint, grade, rearranges, unusual } from "./rules.js";

const DAY = 24 * 60 * 60 * 1000;
const symbols = "0123456789+-*/=" + (page.powers ? "()²³" : "");

class Game {
  guesses = []; // every row so far, a given one included
  typed = [];
  cursor = 0;
  revealed = Infinity; // how many tiles of the last row show their grade
  waiting = true; // for a given or saved row

  constructor(puzzle) {
    this.puzzle = puzzle;
    this.boards = puzzle.answers.map(() => makeBoard((row, column) => this.moveCursor(row, column)));
    const [keyboard, colorKeys] = makeKeyboard((key) => this.press(key));
    this.colorKeys = colorKeys;
    this.bubble = hintBubble();
    const boards = el("div", { class: "boards", style: `--tiles: ${page.tiles}; --rows: ${page.rows}; --boards: ${page.boards}` }, ...this.boards, this.bubble);
    document.getElementById("play").replaceChildren(boards, keyboard);
    document.getElementById("number").textContent = puzzle.number ? `#\n  ${puzzle.number}` : "";
    document.getElementById("examples").append(...sampleRows(6));
    this.draw();
  }

  // restore brings back the given row and the saved ones, as late as the real site does.
  async restore() {
    const { given, played, past, date, answers } = this.puzzle;
    const saved = load(`game-${page.game}`);
    const mine = !past && saved?.date === date && String(saved.answers) === String(answers) ? saved.guesses : (played ?? []);
    if (given) {
      if (page.game === "speed") await sleep(150);
      this.guesses = [given];
      this.draw();
      if (page.game === "instant" && mine.length > 0) await sleep(300);
    }
    this.guesses.push(...mine);
    this.waiting = false;
    this.draw();
  }

  wins(guess, answer) {
    return guess === answer || (prefs.commutative && guess !== this.puzzle.given && rearranges(guess, answer, page.powers));
  }

  // rows returns what one board shows. A winning row becomes the answer itself.
  rows(answer) {
    const won = this.guesses.findIndex((guess) => this.wins(guess, answer));
    const shown = won < 0 || fault("keep-grading") ? this.guesses : this.guesses.slice(0, won + 1);
    const rows = shown.map((guess, i) => (i === won ? { text: answer, states: grade(answer, answer) } : { text: guess, states: faults.regrade(grade(guess, answer)) }));
    return { rows, won };
  }

  get won() {
    return this.puzzle.answers.every((answer) => this.rows(answer).won >= 0);
  }

  get over() {
    return this.won || this.guesses.length === page.rows;
  }

  draw() {
    document.body.classList.toggle("dark", prefs.dark);
    const known = {};
    const order = ["absent", "present", "correct"];
    this.puzzle.answers.forEach((answer, b) => {
      const { rows, won } = this.rows(answer);
      const open = !this.over && (won < 0 || fault("keep-grading"));
      [...this.boards[b].children].forEach((node, r) => {
        const current = open && r === this.guesses.length;
        node.classList.toggle("winner", r === won);
        [...node.children].slice(0, page.tiles).forEach((tile, i) => {
          const symbol = rows[r]?.text[i];
          const state = r === this.guesses.length - 1 && i >= this.revealed ? undefined : rows[r]?.states[i];
          if (current) paint(tile, this.typed[i] ?? " ", undefined, i === this.cursor);
          else paint(tile, symbol, state);
          if (state && order.indexOf(state) > order.indexOf(known[symbol])) known[symbol] = state;
        });
      });
    });
    this.colorKeys(known);
    if (this.guesses.length > 0) this.bubble.hidden = true;
  }

  moveCursor(row, column) {
    if (row === this.guesses.length) this.cursor = Math.max(0, Math.min(column, page.tiles - 1));
    this.draw();
  }

  prefill(text, cursor) {
    this.typed = [...text];
    this.moveCursor(this.guesses.length, cursor);
  }

  press(key) {
    if (this.over || this.waiting) return;
    const row = this.guesses.length;
    if (key === "ENTER") return this.submit();
    if (key === "ArrowLeft") return this.moveCursor(row, this.cursor - 1);
    if (key === "ArrowRight") return this.moveCursor(row, this.cursor + 1);
    if (key === "DELETE") {
      if (!this.typed[this.cursor] && this.cursor > 0) this.cursor--;
      this.typed[this.cursor] = undefined;
      return this.draw();
    }
    if (key.length !== 1 || !symbols.includes(key)) return;
    this.typed[this.cursor] = key;
    this.moveCursor(row, this.cursor + 1);
    faults.typed(row, this.cursor);
  }

  async submit() {
    const guess = this.typed.join("");
    if (guess.length < page.tiles) return;
    const { answers, date, past, given } = this.puzzle;
    const refusal = complaint(guess) || (faults.rejects(guess, answers.some((answer) => this.wins(guess, answer))) && "That guess does not compute.");
    if (refusal) {
      report(`rejected ${guess}`);
      return toast(refusal);
    }
    if (unusual(guess)) toast("We've accepted that as a valid calculation but no answer looks like it.");
    this.guesses.push(guess);
    this.typed = [];
    this.cursor = 0;
    if (!past) save(`game-${page.game}`, { date, answers, guesses: this.guesses.slice(given ? 1 : 0) });
    report(`guess ${guess}`);
    if (faults.revealDelay) await this.reveal();
    this.draw();
    faults.guessed();
    if (this.over) this.finish();
  }

  async reveal() {
    this.waiting = true;
    for (this.revealed = 0; this.revealed < page.tiles; this.revealed++) {
      this.draw();
      await sleep(faults.revealDelay);
    }
    this.waiting = false;
  }

  finish() {
    const { date, past, answers } = this.puzzle;
    save("games", (load("games") ?? 0) + 1);
    if (!past) {
      const streak = load(`streak-${page.game}`);
      const before = streak && Date.parse(date) - Date.parse(streak.date) === DAY ? streak.days : 0;
      save(`streak-${page.game}`, { date, days: this.won ? before + 1 : 0 });
    }
    if (this.won && !past && (page.subdomain || fault("win-redirect")) && once(`win-${page.game}-${date}`)) {
      return location.assign(`/away?back=${encodeURIComponent(location.pathname)}`);
    }
    if (faults.pastMidnight) return location.reload();
    if (!this.won && page.game === "instant") return toast("That's not the answer we're looking for", Infinity);
    const squares = { correct: "🟩", present: "🟪", absent: "⬛" };
    const grid = answers.map((answer) => this.rows(answer).rows.map((row) => row.states.map((state) => squares[state]).join("")).join("\n")).join("\n\n");
    setTimeout(() => verdict(this.won, grid), 2500);
  }
}

async function start() {
  if (window.top !== window) return; // like the real game, it will not run in a frame
  const response = await fetch(page.puzzle);
  if (!response.ok) return;
  const puzzle = await response.json();
  if (faults.boardDelay) await sleep(faults.boardDelay);
  const game = new Game(puzzle);
  const keys = { Enter: "ENTER", NumpadEnter: "ENTER", Backspace: "DELETE" };
  addEventListener("keyup", (event) => faults.losesKey() || game.press(keys[event.code] ?? event.key));
  document.getElementById("help").onclick = (event) => (event.target.blur(), rules());
  document.getElementById("settings").onclick = (event) => (event.target.blur(), settings(() => game.draw()));
  const loadedOn = Math.floor(Date.now() / DAY);
  setInterval(() => game.over && !puzzle.past && Math.floor(Date.now() / DAY) > loadedOn && location.reload(), 5000);
  setTimeout(splash, 120);
  await game.restore();
  faults.ready(puzzle, game);
}

start();

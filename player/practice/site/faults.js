// The switches that make the page hostile. The game calls these hooks, and
// with no fault on they do nothing.
import { el, fault, load, once, page, report, save } from "./common.js";
import { button, dialog, keysBlocked, leave, toast } from "./overlays.js";

let state = (page.seed + (load("loads") ?? 0) * 7919) >>> 0;
save("loads", (load("loads") ?? 0) + 1);

// chance is true once in n calls, in a sequence that follows from the seed.
function chance(n) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return (state >>> 16) % n === 0;
}

let keys = 0; // taken since the page loaded
let clicked = false;
let bannerHoldsKeys = false;

function consent() {
  if (load("consent") || document.querySelector(".banner")) return;
  const choose = (choice) => {
    save("consent", choice);
    report(`consent ${choice}`);
    bannerHoldsKeys = false;
    banner.remove();
  };
  const canReject = !fault("consent-no-reject");
  let banner;
  if (fault("consent-frame")) {
    banner = el("iframe", { class: "banner", title: "SP Consent Message", src: `${page.thirdParty}/consent?${canReject ? "" : "no-reject"}` });
    banner.onload = () => banner.focus();
    addEventListener("message", (event) => event.data.consent && choose(event.data.consent));
  } else {
    banner = el("div", { class: "banner" }, el("p", {}, "This page would like to set cookies."), button("Accept", () => choose("accept"), "primary"));
    if (canReject) banner.append(button("Reject all", () => choose("reject")));
  }
  bannerHoldsKeys = canReject;
  document.body.append(banner);
  (banner.querySelector("button") ?? banner).focus();
}

function interrupt() {
  if (fault("alerts") && (keys === 3 || chance(20))) alert("Have you tried our app?");
  if (fault("dialogs") && (keys === 2 || chance(25)) && !keysBlocked()) {
    dialog((close) => [
      el("h2", {}, "Join the newsletter"),
      button("Sign me up", leave, "primary"),
      el("button", { class: "action", "aria-label": "Home", onclick: close }, "Back"),
    ], { swallows: true, escapes: chance(2) });
  }
  if (fault("exit-buttons") && keys % page.tiles === 0) {
    document.querySelector(".promo")?.remove();
    const promo = chance(2) ? el("a", { class: "promo", href: "/more" }, "Play more") : el("button", { class: "promo", onclick: leave }, "Play more");
    document.body.append(promo);
    promo.focus();
  }
}

export const faults = {
  boardDelay: fault("late-board") ? 1200 : 0,
  revealDelay: fault("slow-reveal") ? 40 : 0,

  // ready runs when the board is drawn.
  ready(puzzle, game) {
    document.body.classList.toggle("fading", fault("transition"));
    document.querySelector(".boards").addEventListener("click", () => (clicked = true));
    const timed = fault("consent-late") || fault("consent-mid");
    if (fault("consent-early") || (!timed && (fault("consent-frame") || fault("consent-no-reject")))) consent();
    if (fault("consent-late")) setTimeout(consent, 25);
    if (fault("stale-toast")) toast("That guess doesn't compute!", Infinity);
    if (fault("half-typed") && once("half-typed")) game.prefill("99+9", 1);
    if (fault("pre-typed") && once("pre-typed")) game.prefill(puzzle.spare, page.tiles - 1);
    if (fault("reload-early") && once("reload-early")) setTimeout(() => location.reload(), 10);
  },

  // losesKey is true if a real key press is to be ignored.
  losesKey() {
    return keysBlocked() || bannerHoldsKeys || fault("dead-keyboard") ||
      (fault("click-to-focus") && !clicked) || (fault("dropped-keys") && chance(6));
  },

  // typed runs after each symbol.
  typed(rowsPlayed, cursor) {
    keys++;
    interrupt();
    if (fault("reload-mid") && rowsPlayed >= 1 && cursor >= 3 && once("reload-mid")) location.reload();
  },

  // rejects is true for the first guess that would not win, whenever it comes.
  rejects(guess, wins) {
    if (fault("reject") && !wins && !load("rejected")) save("rejected", guess);
    return load("rejected") === guess;
  },

  // regrade may falsify the states of a row.
  regrade: (states) => (fault("contradiction") ? states.map(() => "present").fill("correct", 1) : states),

  // guessed runs after each accepted guess.
  guessed() {
    if (fault("consent-mid")) consent();
    if (fault("midnight") && once("midnight")) {
      this.pastMidnight = true;
      report("midnight");
    }
  },
};

// What the driver asks of a page. It reports what is shown and decides
// nothing. This file is one expression: a function of the selectors.
(selectors) => {
  const consentWords = /cookie|consent|gdpr|privacy|tracking|personal data|partners|\bcmp\b/i;
  const challengeWords = /just a moment|attention required|checking your browser|(verify|verifying|confirm|prove) (that )?you('| a)re (a )?human|are you a (human|robot)|not a robot|unusual traffic|\bcaptcha/i;
  const challengeParts = "#challenge-form, #challenge-running, .cf-turnstile, .g-recaptcha, .h-captcha, #px-captcha";

  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const shown = (node) => node.checkVisibility?.({ visibilityProperty: true }) ?? node.getClientRects().length > 0;
  const brief = (text, limit = 200) => (text ?? "").replace(/\s+/g, " ").trim().slice(0, limit);
  const floats = (node) => ["fixed", "sticky"].includes(getComputedStyle(node).position);
  const up = (node) => node.parentElement ?? node.getRootNode().host;
  const naming = (node) => ["id", "class", "title", "aria-label"].map((name) => node.getAttribute(name)).join(" ");

  const boards = () => all(selectors.board).filter((board) => shown(board) && board.querySelector(selectors.tile));
  const rowsOf = (board) => [...board.children].map((row) => all(selectors.tile, row)).filter((tiles) => tiles.length > 0);

  // recolouring returns the animations that are taking a background somewhere.
  const recolouring = () => document.getAnimations().filter((animation) =>
    animation.playState === "running" && animation.effect?.getComputedTiming().endTime < Infinity &&
    animation.effect.getKeyframes().some((frame) => "backgroundColor" in frame));

  function tile(node, fading) {
    const style = getComputedStyle(node);
    return {
      label: node.getAttribute("aria-label")?.slice(0, 40) ?? "",
      text: brief(node.textContent, 20),
      raised: node.querySelector("sup") !== null,
      color: style.backgroundColor,
      border: style.borderTopColor,
      paint: node.getAttribute("class")?.match(/(^|\s)(bg-(white|\[#\w+\]))/)?.[2] ?? "",
      fading: fading.has(node),
    };
  }

  // owner says what a button belongs to: a consent banner, another dialog, or neither.
  function owner(button, inConsentFrame) {
    if (inConsentFrame) return "consent";
    for (let node = up(button); node; node = up(node)) {
      if (node.querySelector(selectors.board) || (node === document.body && window === top)) break;
      const isDialog = node.matches(selectors.dialog);
      if (consentWords.test(naming(node)) || consentWords.test((node.shadowRoot ?? node).textContent.slice(0, 5000))) return "consent";
      if (isDialog) return "dialog";
    }
    return "";
  }

  // buttons returns those that may be pressed. A link to another page never is.
  function buttons(inConsentFrame) {
    const roots = [document, ...all("body > *, body > * > *").map((node) => node.shadowRoot).filter(Boolean)];
    return roots.flatMap((root) => all("button, [role=button], input[type=button], input[type=submit], a", root))
      .filter((node) => !node.disabled && /^(#|javascript:|$)/.test(node.getAttribute("href") ?? "") && shown(node))
      .map((node) => ({ node, owner: owner(node, inConsentFrame) }))
      .filter((button) => button.owner)
      .slice(0, 100)
      .map(({ node, owner }) => {
        const labels = [node.innerText, node.value, node.title, node.getAttribute("aria-label")];
        return { node, owner, labels: labels.map((label) => brief(label, 80).toLowerCase()).filter(Boolean) };
      });
  }

  // banners returns the frames that might hold a consent banner.
  function banners() {
    return all("iframe").filter((frame) => shown(frame) && frame.offsetWidth > 40 && frame.offsetHeight > 20).flatMap((frame) => {
      const consent = consentWords.test(`${naming(frame)} ${frame.src.split("?")[0]}`); // any ad's query speaks of consent
      let overlay = frame === document.activeElement;
      for (let node = frame; node && !overlay; node = node.parentElement) overlay = floats(node);
      return consent || overlay ? [{ src: frame.src.slice(0, 500), consent }] : [];
    }).slice(0, 8);
  }

  function snapshot() {
    const fading = new Set(recolouring().map((animation) => animation.effect.target));
    const found = boards().map(rowsOf);
    const tiles = found.flat(2).length;
    const text = tiles > 0 ? "" : brief(document.body?.innerText, 1000);
    return {
      url: location.href.slice(0, 2000),
      document: performance.timeOrigin,
      age: performance.now(),
      tiles,
      boards: tiles > selectors.maxTiles ? [] : found.map((rows) => rows.map((row) => row.map((node) => tile(node, fading)))),
      header: brief(document.querySelector(selectors.header)?.innerText),
      toasts: all(selectors.toast).filter(shown).slice(0, 5).map((node) => brief(node.textContent)),
      dialog: all(selectors.dialog).some(shown),
      focused: ![null, document.body].includes(document.activeElement),
      buttons: buttons().map(({ owner, labels }) => ({ owner, labels })),
      frames: banners(),
      text: brief(text, 80),
      inert: document.readyState === "complete" && document.scripts.length === 0 && !document.querySelector("meta[http-equiv=refresh i]"),
      challenge: tiles === 0 && (challengeWords.test(`${document.title} ${text}`) || document.querySelector(challengeParts) !== null),
    };
  }

  return {
    snapshot,

    // watchLeaving hands over what the board shows when the page is left, as
    // it can be at the very moment of a win.
    watchLeaving(binding) {
      const send = window[binding];
      if (window !== top || !send) return;
      const part = () => {
        for (const animation of recolouring()) animation.finish();
        send(JSON.stringify(snapshot()));
      };
      addEventListener("beforeunload", () => {
        part();
        new MutationObserver((_, observer) => (observer.disconnect(), part())).observe(document, { subtree: true, childList: true, attributes: true });
      });
      addEventListener("pagehide", part);
    },

    frameButtons: (inConsentFrame) => buttons(inConsentFrame).map(({ owner, labels }) => ({ owner, labels })),

    press({ owner, label, inConsentFrame }) {
      const button = buttons(inConsentFrame).find((b) => b.owner === owner && b.labels.includes(label));
      button?.node.click();
      return button !== undefined;
    },

    pressKey(label) {
      const key = all(selectors.key).find((node) => (node.getAttribute("aria-label") ?? node.textContent).trim().split(" ")[0] === label);
      key?.click();
      return key !== undefined;
    },

    pressLastTile({ board, row }) {
      rowsOf(boards()[board])[row].at(-1).click();
      return true;
    },

    refocus() {
      document.activeElement?.blur();
      window.focus();
      return true;
    },

    // spot returns a place on a board that nothing covers, outside the given
    // row and as low as it can be. If there is none, it clicks the board itself.
    spot({ board, row }) {
      const node = boards()[board];
      const tiles = rowsOf(node).filter((_, i) => i !== row).reverse().flatMap((tiles) => [tiles.at(-1), tiles[0]]);
      for (const tile of tiles) {
        const { right, bottom } = tile.getBoundingClientRect();
        const [x, y] = [right - 4, bottom - 4];
        if (node.contains(document.elementFromPoint(x, y))) return { x, y };
      }
      for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
        tiles[0].dispatchEvent(new MouseEvent(type, { bubbles: true }));
      }
      return null;
    },

    // count says what each selector matches, or -1 if it is not valid CSS.
    count: () => Object.fromEntries(["board", "tile", "key", "header", "dialog", "toast"].map((name) => {
      try {
        return [name, all(selectors[name]).length];
      } catch {
        return [name, -1];
      }
    })),

    html: (limit) => document.documentElement.outerHTML.slice(0, limit),
  };
}

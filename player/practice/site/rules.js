// The rules of the game. They share no code with the solver.

// Fractions of BigInts, as [numerator, denominator].
const exact = {
  number: (digits) => [BigInt(digits), 1n],
  "+": ([a, b], [c, d]) => [a * d + c * b, b * d],
  "-": ([a, b], [c, d]) => [a * d - c * b, b * d],
  "*": ([a, b], [c, d]) => [a * c, b * d],
  "/": ([a, b], [c, d]) => {
    if (c === 0n) throw new RangeError("division by zero");
    return [a * d, b * c];
  },
};

// Floats with every number nudged, which tells a rearrangement from a coincidence.
const nudged = {
  number: (digits) => +digits + digits ** 2 / (+digits + 1),
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};

// evaluate computes one side in the given arithmetic, or throws.
function evaluate(text, math) {
  const tokens = text.match(/\d+|./g) ?? [];
  const take = (...wanted) => wanted.includes(tokens[0]) && tokens.shift();
  const chain = (next, ...operators) => () => {
    let value = next();
    for (let op; (op = take(...operators)); ) value = math[op](value, next());
    return value;
  };
  function factor() {
    const sign = take("+", "-");
    if (sign) return math[sign](math.number("0"), factor());
    let base;
    if (take("(")) {
      base = sum();
      if (!take(")")) throw new SyntaxError("unbalanced");
    } else if (/^\d/.test(tokens[0])) {
      base = math.number(tokens.shift());
    } else {
      throw new SyntaxError("no number");
    }
    const power = take("²", "³");
    if (!power) return base;
    const square = math["*"](base, base);
    return power === "²" ? square : math["*"](square, base);
  }
  const sum = chain(chain(factor, "*", "/"), "+", "-");
  const value = sum();
  if (tokens.length > 0) throw new SyntaxError("left over");
  return value;
}

// complaint returns why a full row is not a guess, or "" if it is one.
export function complaint(guess) {
  const sides = guess.split("=");
  if (sides.length !== 2) return "A nerdle calculation always needs ONE equals sign";
  if (sides.includes("")) return "Your guess is not complete";
  try {
    const [[a, b], [c, d]] = sides.map((side) => evaluate(side, exact));
    if (a * d === c * b) return "";
  } catch {
    // It gets the same words as a false equation.
  }
  return "That guess doesn't compute!";
}

// unusual is true for a guess that is accepted but could not be an answer.
export const unusual = (guess) => /(^|[-+*/(])[-+0].*=|=.*\D|=0./.test(guess);

// grade returns "correct", "present" or "absent" for each tile.
export function grade(guess, answer) {
  const unmatched = [...answer].filter((symbol, i) => symbol !== guess[i]);
  return [...guess].map((symbol, i) => {
    if (symbol === answer[i]) return "correct";
    const at = unmatched.indexOf(symbol);
    if (at < 0) return "absent";
    unmatched.splice(at, 1);
    return "present";
  });
}

// rearranges is true if guess is the answer in another order.
export function rearranges(guess, answer, sameNumbers) {
  const tiles = (text) => [...text].sort().join("");
  const [guessLeft, guessRight] = guess.split("=");
  const [answerLeft, answerRight] = answer.split("=");
  if (tiles(guess) !== tiles(answer) || guessRight !== answerRight || complaint(guess)) return false;
  if (sameNumbers && !answerLeft.match(/\d+/g).every((n) => guessLeft.match(/\d+/g).includes(n))) return false;
  return Math.abs(evaluate(guessLeft, nudged) - evaluate(answerLeft, nudged)) < 1e-5;
}

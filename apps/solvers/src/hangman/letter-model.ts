/**
 * How words are spelt: a Kneser-Ney n-gram model as an automaton. A state is the longest run of letters just
 * read that the list has too. Symbols are the alphabet's letters by number, and then one for a word's edge.
 */
export interface LetterModel {
  symbols: number;
  start: number;
  states: number;
  /** By `state * symbols + symbol`: its chance of coming next, and the state that it leads to. */
  chances: Float32Array;
  next: Int32Array;
}

const LONGEST_RUN = 5;
/** Caps the tables at 48 MB; a huge list gets shorter runs. */
const MOST_CELLS = 6_000_000;
/** What counts of 0, 1, 2 and more give up. */
const DISCOUNTS = [0, 0.8, 1.3, 1.7];

export function trainModel(words: readonly string[], alphabet: readonly string[]): LetterModel {
  const symbols = alphabet.length + 1;
  const edge = alphabet.length;
  const numbers = new Map(alphabet.map((letter, index) => [letter, index]));
  const text = Uint8Array.from(` ${words.join(' ')} `, (character) => numbers.get(character) ?? edge);
  const model = {
    symbols,
    start: 0,
    states: 1,
    chances: new Float32Array(MOST_CELLS),
    next: new Int32Array(MOST_CELLS),
  };
  const shorter = countRuns(model, text);
  model.start = model.next[edge] as number;
  smooth(model, shorter);
  return model;
}

/**
 * Makes a state for each run, shortest first, and returns for each the state of its run less the first symbol.
 * `chances` gets counts: for a longest run, of occurrences; for the others, of the longer runs that end in it.
 */
function countRuns(model: LetterModel, text: Uint8Array): number[] {
  const { symbols, chances, next } = model;
  const shorter = [0];
  // For each place in the text, the state of the longest run so far that ends just before it.
  const stateAt = new Int32Array(text.length);
  for (let length = 1, firstOfLast = 0; length <= LONGEST_RUN; length++) {
    const firstOfThis = model.states;
    for (let place = text.length - 1; place >= length; place--) {
      const [state, before] = [stateAt[place] as number, stateAt[place - 1] as number];
      const startsWord = length > 1 && text[place - length + 1] === symbols - 1;
      if (startsWord || state < firstOfLast || before < firstOfLast) continue;
      const cell = before * symbols + (text[place - 1] as number);
      if (next[cell] === 0 && (model.states + 1) * symbols <= MOST_CELLS) {
        next[cell] = model.states++;
        shorter.push(state);
      }
      stateAt[place] = next[cell] || state;
    }
    firstOfLast = firstOfThis;
  }
  for (let place = 1; place < text.length; place++) {
    const symbol = text[place] as number;
    let state = stateAt[place] as number;
    while ((chances[state * symbols + symbol] as number)++ === 0 && state !== 0)
      state = shorter[state] as number;
  }
  return shorter;
}

/** Turns counts into chances. Each count gives up a little, to be shared out as the shorter run would. */
function smooth({ symbols, states, chances, next }: LetterModel, shorter: readonly number[]): void {
  for (let state = 0; state < states; state++) {
    const row = chances.subarray(state * symbols, (state + 1) * symbols);
    const fallback = (shorter[state] as number) * symbols;
    let total = 0;
    let spare = 0;
    for (const count of row) {
      total += count;
      spare += discountOf(count);
    }
    for (let symbol = 0; symbol < symbols; symbol++) {
      const count = row[symbol] as number;
      const share = state === 0 ? 1 / symbols : (chances[fallback + symbol] as number);
      row[symbol] = total === 0 ? share : (count - discountOf(count) + spare * share) / total;
      next[state * symbols + symbol] ||= next[fallback + symbol] as number;
    }
  }
}

function discountOf(count: number): number {
  return DISCOUNTS[Math.min(count, DISCOUNTS.length - 1)] as number;
}

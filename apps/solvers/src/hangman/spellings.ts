import type { LetterModel } from './letter-model.ts';

/** Beginnings that hold less than this share of the chance so far are dropped. */
const BEAM = 1e-3;

/** The ways to spell a word's first letters, merged by the state that they lead to. */
interface Layer {
  states: number[];
  chances: number[];
}

/** Adds up the chances of all the spellings that fit a pattern, by the forward-backward algorithm. */
export class Spellings {
  /** A number for each state; all zeros between uses. */
  private readonly scratch: Float64Array;

  constructor(private readonly model: LetterModel) {
    this.scratch = new Float64Array(model.states);
  }

  /** For each place and letter, the chance of the words with that letter there, given each place's choices. */
  chancesByPlace(choices: readonly number[][]): Float64Array[] {
    const { symbols, chances, start } = this.model;
    const layers: Layer[] = [{ states: [start], chances: [1] }];
    for (const letters of choices) layers.push(this.forward(layers.at(-1) as Layer, letters));
    const { states } = layers.pop() as Layer;
    let endings: Layer = {
      states,
      chances: states.map((state) => chances[(state + 1) * symbols - 1] as number),
    };
    const byPlace = choices.map(() => new Float64Array(symbols));
    for (let place = choices.length - 1; place >= 0; place--) {
      const [before, letters] = [layers[place] as Layer, choices[place] as number[]];
      endings = this.backward(before, letters, endings, byPlace[place] as Float64Array);
    }
    return byPlace;
  }

  private forward(before: Layer, letters: readonly number[]): Layer {
    const { scratch } = this;
    const { symbols, chances, next } = this.model;
    const reached: number[] = [];
    let total = 0;
    for (let index = 0; index < before.states.length; index++) {
      const row = (before.states[index] as number) * symbols;
      const soFar = before.chances[index] as number;
      for (let choice = 0; choice < letters.length; choice++) {
        const cell = row + (letters[choice] as number);
        const state = next[cell] as number;
        const chance = soFar * (chances[cell] as number);
        if (scratch[state] === 0) reached.push(state);
        (scratch[state] as number) += chance;
        total += chance;
      }
    }
    const layer: Layer = { states: [], chances: [] };
    const least = total * Math.min(BEAM, 0.5 / reached.length);
    for (const state of reached) {
      const chance = scratch[state] as number;
      scratch[state] = 0;
      if (chance < least) continue;
      layer.states.push(state);
      layer.chances.push(chance);
    }
    return layer;
  }

  /** From the chances of ending well after a letter, gives those before it, and adds each letter's to `byLetter`. */
  private backward(before: Layer, letters: readonly number[], endings: Layer, byLetter: Float64Array): Layer {
    const { scratch } = this;
    const { symbols, chances, next } = this.model;
    endings.states.forEach((state, index) => {
      scratch[state] = endings.chances[index] as number;
    });
    const earlier: number[] = [];
    for (let index = 0; index < before.states.length; index++) {
      const row = (before.states[index] as number) * symbols;
      const soFar = before.chances[index] as number;
      let ending = 0;
      for (let choice = 0; choice < letters.length; choice++) {
        const letter = letters[choice] as number;
        const chance = (chances[row + letter] as number) * (scratch[next[row + letter] as number] as number);
        ending += chance;
        (byLetter[letter] as number) += soFar * chance;
      }
      earlier.push(ending);
    }
    for (const state of endings.states) scratch[state] = 0;
    return { states: before.states, chances: earlier };
  }
}

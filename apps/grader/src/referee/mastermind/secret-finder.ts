import { type Code, type CodeSet, type Random, sameCode } from '@gamemark/engine';
import { FAULTY_SCORERS, NO_SCORE } from './faulty-scorers.ts';
import {
  type Answer,
  codesThatFit,
  fitsBoth,
  fitsGood,
  fitsPerfect,
  fitsTotal,
  type Model,
} from './record.ts';

/** The right account of the perfect count first; the others find the secret when that one is broken. */
const MODELS: readonly Model[] = [
  fitsPerfect,
  ...FAULTY_SCORERS.filter(({ blames }) => blames === 'perfect-count').map(
    (scorer): Model =>
      (secret, { guess, score, previous = NO_SCORE }) => {
        const { perfect, good } = scorer.score(secret, guess, previous);
        return perfect === score.perfect && good === score.good;
      },
  ),
  fitsTotal,
  fitsGood,
];

/** What earlier games taught us about a program. */
export interface Knowledge {
  holes: number;
  /** Colours below this one are known to exist. */
  colors: number;
  /** No colour from this one up can be played. */
  ceiling: number;
  /** Which of the models still explains the program. */
  model: number;
}

/** Narrows down one game's secret. One extra colour stands for all those that have not been played. */
export class SecretFinder {
  /** Colours below this one may be played in this game. */
  colors: number;
  private readonly answers: Answer[] = [];
  private suspects: CodeSet;

  constructor(private readonly knowledge: Knowledge) {
    this.colors = knowledge.colors;
    this.suspects = this.refit();
  }

  /** Whether the program's perfect counts can be believed. */
  get trustsPerfect(): boolean {
    return this.knowledge.model === 0;
  }

  /** The secret, once the perfect counts leave only one that can be played. */
  get secret(): Code | undefined {
    const only = this.suspects.size === 1 ? this.suspects.at(0) : undefined;
    return only && this.isPlayable(only) ? only : undefined;
  }

  add(answer: Answer): void {
    this.answers.push(answer);
    const model = MODELS[this.knowledge.model];
    // A guess that a broken scorer's model fits, but that did not win, is not the secret.
    const isRuledOut = (code: Code): boolean => !this.trustsPerfect && sameCode(code, answer.guess);
    this.suspects = this.suspects.filter((code) => model?.(code, answer) === true && !isRuledOut(code));
  }

  /** A guess that could be the secret, or `undefined` when nothing explains the answers. */
  suspect(random: Random, prefer: { goodCountsToo: boolean; test(code: Code): boolean }): Code | undefined {
    while (this.knowledge.model < MODELS.length) {
      const tests = [
        (code: Code) => this.isPlayable(code),
        prefer.test,
        (code: Code) => !prefer.goodCountsToo || this.answers.every((answer) => fitsBoth(code, answer)),
      ];
      for (let count = tests.length; count > 0; count--) {
        const found = this.search(random, (code) =>
          tests.every((test, index) => index >= count || test(code)),
        );
        if (found) return found;
      }
      if (this.suspects.size > 0 && this.colors < this.knowledge.ceiling) this.colors++;
      else {
        this.knowledge.model++;
        this.colors = Math.max(this.knowledge.colors, Math.min(this.colors, this.knowledge.colors + 1));
      }
      this.suspects = this.refit();
    }
    return undefined;
  }

  private isPlayable(code: Code): boolean {
    return !code.includes(this.colors);
  }

  /** Random tries are enough in a large set; the rest of a small one is walked in order. */
  private search(random: Random, test: (code: Code) => boolean): Code | undefined {
    const { suspects } = this;
    for (let tries = Math.min(suspects.size, 30); tries > 0; tries--) {
      const code = suspects.at(random.below(suspects.size));
      if (test(code)) return code;
    }
    const passing = suspects.filter(test);
    return passing.size > 0 ? passing.at(random.below(passing.size)) : undefined;
  }

  private refit(): CodeSet {
    const model = MODELS[this.knowledge.model] ?? (() => false);
    const fits: Model = (code, answer) =>
      model(code, answer) && (this.trustsPerfect || !sameCode(code, answer.guess));
    return codesThatFit(this.knowledge.holes, this.colors + 1, this.answers, fits);
  }
}

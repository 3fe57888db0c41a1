import type { Random } from '@gamemark/engine';
import { type Code, sameCode } from '@gamemark/engine/mastermind';
import { type CodeSearch, findCodes } from './code-search.ts';
import { FAULTY_SCORERS, gives } from './faulty-scorers.ts';
import { type Answer, fitsGood, fitsPerfect, fitsTotal, type Model } from './record.ts';

/** Ways in which a program may count. The correct one comes first; the others find the secret of a faulty program. */
const MODELS: readonly Model[] = [
  fitsPerfect,
  ...FAULTY_SCORERS.filter(({ blames }) => blames === 'perfect-count').map(
    (scorer): Model =>
      (secret, answer) =>
        gives(scorer, secret, answer),
  ),
  fitsTotal,
  fitsGood,
];

/** After so many, a secret that needs a rejected colour is taken to have one. */
const MOST_UNFOUND = 6;

/** What earlier games taught us about a program. */
export interface Knowledge {
  holes: number;
  /** Colours below this one are known to exist. */
  colors: number;
  /** No colour from this one up can be played. */
  ceiling: number;
  /** Which of the models still explains the program. */
  model: number;
  /** Secrets that seemed to need a rejected colour, and that no other model found. */
  unfound: number;
}

interface Preferences {
  goodCountsToo: boolean;
  /** Whether a code can be typed. */
  test(code: Code): boolean;
  /** A peg that only a colour which cannot be typed explains may just as well be of a higher one. */
  triesHigherColors: boolean;
}

/** Narrows down one game's secret. One extra colour stands for all those that have not been played. */
export class SecretFinder {
  /** Colours below this one may be played in this game. */
  colors: number;
  /** The secret, once the perfect counts leave only one and it can be played. */
  secret?: Code;
  readonly answers: Answer[] = [];
  /** The perfect counts fit, but only a secret with a colour that the program rejects. */
  needsRejectedColor = false;
  private model: number;
  /** The codes that a broken scorer's model leaves. No search can skip ahead there, so they are found once. */
  private fitting?: { model: number; colors: number; codes: Code[] };
  private readonly avoided: Code[] = [];

  constructor(private readonly knowledge: Knowledge) {
    this.colors = knowledge.colors;
    this.model = knowledge.model;
  }

  /** Whether the program's perfect counts can be believed. */
  get trustsPerfect(): boolean {
    return this.model === 0;
  }

  /** Whether the model that we go by still leaves any secret. */
  get hasCandidates(): boolean {
    if (this.secret) return true;
    const colors = Math.min(this.colors + 1, this.knowledge.ceiling);
    return this.model < MODELS.length && this.find(colors) !== undefined;
  }

  /** A guess that made the program crash or hang with this secret. */
  avoid(guess: Code): void {
    this.avoided.push(guess);
  }

  isAvoided(code: Code): boolean {
    return this.avoided.some((guess) => sameCode(guess, code));
  }

  add(answer: Answer): void {
    this.answers.push(answer);
    if (this.fitting) this.fitting.codes = this.fitting.codes.filter((code) => this.fitsModel(code, answer));
    if (!this.trustsPerfect || (this.secret && fitsPerfect(this.secret, answer))) return;
    const [only, another] = findCodes({ ...this.search(this.colors + 1), believes: 'perfect' }, 2);
    this.secret = only && !another && !only.includes(this.colors) ? only : undefined;
  }

  /** A guess that could be the secret, or `undefined` when nothing explains the answers. */
  candidate(random: Random, prefer: Preferences): Code | undefined {
    const { knowledge } = this;
    if (this.secret) return this.secret;
    // The colour that this game was trying may have been given up since.
    this.colors = Math.min(this.colors, knowledge.ceiling);
    while (this.model < MODELS.length) {
      const any = this.find(this.colors, { random });
      if (any) {
        const { test } = prefer;
        const believes = prefer.goodCountsToo && this.trustsPerfect ? 'both' : 'perfect';
        if (believes === 'perfect' && test(any)) return any;
        const best =
          this.find(this.colors, { random, believes, test }) ?? this.find(this.colors, { random, test });
        const mayGoHigher = prefer.triesHigherColors && this.trustsPerfect && this.colors < knowledge.ceiling;
        if (best || !mayGoHigher) return best ?? any;
        const higher = this.find(this.colors + 1, { test });
        if (higher) this.colors++;
        return higher ?? any;
      }
      const mayHaveMore = this.colors < knowledge.ceiling || this.trustsPerfect;
      const fitsWithMore = mayHaveMore && this.find(this.colors + 1) !== undefined;
      if (fitsWithMore && this.colors < knowledge.ceiling) {
        this.colors++;
        continue;
      }
      this.needsRejectedColor ||= fitsWithMore;
      if (fitsWithMore && ++knowledge.unfound > MOST_UNFOUND) this.model = MODELS.length - 1;
      this.model++;
      this.colors = Math.min(this.colors, knowledge.colors + 1, knowledge.ceiling);
      // A secret out of range looks just like a hole that is never compared, until a win tells them apart.
      if (!this.needsRejectedColor) this.keepScoringModel();
    }
    return undefined;
  }

  /** Makes later games start from the model that explains this one. */
  keepScoringModel(): void {
    if (this.model >= MODELS.length && this.needsRejectedColor) return;
    this.knowledge.model = Math.max(this.knowledge.model, this.model);
  }

  /** One code of so many colours that the model leaves. */
  private find(
    colors: number,
    options: Partial<Pick<CodeSearch, 'believes' | 'test' | 'random'>> = {},
  ): Code | undefined {
    const search = this.search(colors);
    if (this.trustsPerfect) return findCodes({ ...search, believes: 'perfect', ...options }, 1)[0];
    if (this.fitting?.model !== this.model || this.fitting.colors < colors) {
      const test = (code: Code): boolean => this.answers.every((answer) => this.fitsModel(code, answer));
      const codes = findCodes({ ...search, believes: 'nothing', test }, Infinity);
      this.fitting = { model: this.model, colors, codes };
    }
    const { codes } = this.fitting;
    const start = codes.length > 0 ? (options.random?.below(codes.length) ?? 0) : 0;
    const isWanted = (code: Code): boolean =>
      code.every((color) => color < colors) && options.test?.(code) !== false;
    return codes.slice(start).find(isWanted) ?? codes.find(isWanted);
  }

  /** A guess that a broken scorer's model fits, but that did not win, is not the secret. */
  private fitsModel(code: Code, answer: Answer): boolean {
    return MODELS[this.model]?.(code, answer) === true && !sameCode(code, answer.guess);
  }

  private search(colors: number): Omit<CodeSearch, 'believes'> {
    return { holes: this.knowledge.holes, colors, answers: this.answers };
  }
}

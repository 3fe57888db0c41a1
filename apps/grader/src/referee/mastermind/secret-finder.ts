import { type Code, type Random, sameCode } from '@gamemark/engine';
import { type CodeSearch, findCodes } from './code-search.ts';
import { FAULTY_SCORERS, gives } from './faulty-scorers.ts';
import { type Answer, fitsGood, fitsPerfect, fitsTotal, type Model } from './record.ts';

/** The right account of the perfect count first; the others find the secret when that one is broken. */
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

/** What earlier games taught us about a program. */
export interface Knowledge {
  holes: number;
  /** Colours below this one are known to exist. */
  colors: number;
  /** No colour from this one up can be played. */
  ceiling: number;
  /** Which of the models still explains the program. */
  model: number;
  /** It has scored a whole game rightly, up to the win. */
  canScore?: boolean;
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
  get hasSuspects(): boolean {
    if (this.secret) return true;
    const colors = Math.min(this.colors + 1, this.knowledge.ceiling);
    return this.model < MODELS.length && findCodes(this.search(colors), 1).length > 0;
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
    if (!this.trustsPerfect || (this.secret && fitsPerfect(this.secret, answer))) return;
    const [only, another] = findCodes(this.search(this.colors + 1), 2);
    this.secret = only && !another && !only.includes(this.colors) ? only : undefined;
  }

  /** A guess that could be the secret, or `undefined` when nothing explains the answers. */
  suspect(random: Random, prefer: Preferences): Code | undefined {
    const { knowledge } = this;
    if (this.secret) return this.secret;
    // The colour that this game was trying may have been given up since.
    this.colors = Math.min(this.colors, knowledge.ceiling);
    while (this.model < MODELS.length) {
      const playable = { ...this.search(this.colors), random };
      const [any] = findCodes(playable, 1);
      if (any) {
        const test = (code: Code): boolean => prefer.test(code) && playable.test?.(code) !== false;
        const believes = prefer.goodCountsToo && this.trustsPerfect ? 'both' : playable.believes;
        if (believes === playable.believes && prefer.test(any)) return any;
        const best =
          findCodes({ ...playable, believes, test }, 1)[0] ?? findCodes({ ...playable, test }, 1)[0];
        if (best || !prefer.triesHigherColors || this.colors >= knowledge.ceiling) return best ?? any;
        const [higher] = findCodes({ ...this.search(this.colors + 1), test }, 1);
        if (higher) this.colors++;
        return higher ?? any;
      }
      const mayHaveMore = this.colors < knowledge.ceiling || this.trustsPerfect;
      const fitsWithMore = mayHaveMore && findCodes(this.search(this.colors + 1), 1).length > 0;
      if (fitsWithMore && this.colors < knowledge.ceiling) {
        this.colors++;
        continue;
      }
      this.needsRejectedColor ||= fitsWithMore;
      if (this.needsRejectedColor && knowledge.canScore) return undefined;
      this.model++;
      this.colors = Math.min(this.colors, knowledge.colors + 1, knowledge.ceiling);
      // A secret out of range looks just like a hole that is never compared, until a win tells them apart.
      if (!this.needsRejectedColor) this.keepModel();
    }
    return undefined;
  }

  /** Makes later games start from the model that explains this one. */
  keepModel(): void {
    this.knowledge.model = Math.max(this.knowledge.model, this.model);
  }

  private search(colors: number): CodeSearch {
    const { answers, model } = this;
    const { holes } = this.knowledge;
    if (this.trustsPerfect) return { holes, colors, answers, believes: 'perfect' };
    const fits = MODELS[model] as Model;
    // A guess that a broken scorer's model fits, but that did not win, is not the secret.
    const test = (code: Code): boolean =>
      answers.every((answer) => fits(code, answer) && !sameCode(code, answer.guess));
    return { holes, colors, answers, believes: 'nothing', test };
  }
}

import type { Random } from '@gamemark/engine';
import { ALPHABET, BLANK } from '@gamemark/engine/hangman';
import { collapseHang, type GameDriver, openingText } from '@gamemark/referee/play';
import type { HangmanAssignment } from '../assignment/spec.ts';
import { HangmanGameReader, type HangmanParser } from '../reading/parser.ts';
import { hasOnlyNewLetters, isTypedOddly } from './facts.ts';
import { type Forecast, LetterChooser } from './letter-chooser.ts';
import type { HangmanGame, HangmanTurn, Move, MoveKind, Shown, Study } from './record.ts';
import { readBoards, studyGame } from './study.ts';
import { Vocabulary } from './vocabulary.ts';

/** What a game is for: an ending, a repeated letter, or a kind of move. All but `lose-early` first find the word. */
export type Scenario = 'win' | 'lose' | 'lose-early' | 'last-life' | Repeat | Exclude<MoveKind, 'letter'>;
type Repeat = 'repeat-hit' | 'repeat-hit-and-lose' | 'repeat-miss';

export interface Tactics {
  /** The position, first or last, whose letter is to be found last. */
  saved: 0 | -1;
  /** From an earlier game of the same launch. */
  knownWord?: string;
  /** Letters to type in turn, in place of a plan. Each is taken off as it is typed. */
  script?: string[];
  isNothingNew?(fitting: readonly string[], hits: number): boolean;
}

const MOST_TURNS = 60;
const FEWEST_LIVES = 3;
/** Those below, between and above ASCII's letters. Not `?` or `!`, which programs use for a hint or to quit. */
const NON_LETTERS = [['#', '@', '$', '%', '&'], ['^'], ['~']];

/** Picks the guesses that bring a game to the situation that its plan is after. */
export class HangmanPlayer {
  /** Whether the program takes only capital letters. Until a guess has hit, we do not know. */
  wantsCapitals?: boolean;
  /** The miss on which a game was lost, where the handout leaves that open. */
  private observedLimit?: number;
  private readonly chooser: LetterChooser;
  private readonly studied = new Map<Study, HangmanGameReader>();
  private triesCapitals = false;

  constructor(
    private readonly assignment: HangmanAssignment,
    private readonly driver: GameDriver<HangmanTurn>,
    private readonly parser: HangmanParser,
    private readonly vocabulary: Vocabulary,
    private readonly random: Random,
  ) {
    this.chooser = this.chooserFor(vocabulary);
  }

  get limit(): number {
    const { rules, open } = this.assignment;
    return open.includes('missLimit') ? (this.observedLimit ?? rules.missLimit) : rules.missLimit;
  }

  /** Gives no study for a game that was left because of `isNothingNew`. */
  async play(
    game: HangmanGame,
    scenario: Scenario,
    { saved, knownWord, isNothingNew, script }: Tactics,
  ): Promise<Study | undefined> {
    const { typedWord } = game;
    const vocabulary = typedWord
      ? new Vocabulary({ lists: [[typedWord]], singles: [], others: [] }, () => [])
      : this.vocabulary;
    const chooser = typedWord ? this.chooserFor(vocabulary) : this.chooser;
    let reader = new HangmanGameReader(this.parser, openingText(game));
    let view = readBoards(game, reader, vocabulary);
    while (game.start === 'ready' && game.turns.length < MOST_TURNS && !this.driver.isClosed) {
      // The second letter of a longer line is a miss that the program may have counted.
      const seconds = game.turns.flatMap(({ kind, typed }) =>
        kind === 'line' ? typed.slice(1).toLowerCase() : [],
      );
      const clues = { ...view.clues, guessed: [...view.clues.guessed, ...seconds] };
      const forecast = chooser.forecast(clues, view.shown, saved, knownWord);
      if (isNothingNew?.(forecast.fitting, view.clues.hits.length)) return undefined;
      const move = script ? scripted(script) : this.choose(scenario, view.shown, forecast);
      if (!move) break;
      const step = await this.driver.play([move.typed]);
      if (this.driver.questions.absorbFalseStart(game, step)) {
        reader = new HangmanGameReader(this.parser, openingText(game));
        view = readBoards(game, reader, vocabulary);
        continue;
      }
      const letter = ['letter', 'line', 'other-case'].includes(move.kind)
        ? (move.typed[0] ?? '').toLowerCase()
        : '';
      const isRepeat = letter !== '' && view.clues.guessed.includes(letter);
      const isOpen = this.assignment.open.includes('missLimit');
      const mayLose = missesIn(view.shown) + 1 >= (isOpen ? FEWEST_LIVES : this.limit);
      const isNew = !isRepeat && move.kind !== 'non-letter';
      const isEndingDue = forecast.word?.includes(letter) ? forecast.lettersLeft === 1 : mayLose && !isOpen;
      const may = {
        lose: isNew && mayLose,
        win: isNew && (forecast.lettersLeft <= 1 || !forecast.word),
        isEndingDue: isNew && isEndingDue && (forecast.word !== undefined || scenario === 'lose-early'),
      };
      const turn: HangmanTurn = { ...step, ...reader.read(step, letter, may), ...move, letter, isRepeat };
      game.turns.push(turn);
      view = readBoards(game, reader, vocabulary);
      if (!script) this.learnCase(view.shown.at(-1) as Shown);
      // What a program makes of the rest of a longer line is open, so that game ends here for us,
      // unless the misses that are left must show whether the line cost one.
      const mayBeRefused =
        scenario === 'line' && turn.kind === 'line' && !view.shown.at(-1)?.grew && !turn.claim;
      if (turn.isOver || (isTypedOddly(turn) && !mayBeRefused) || turn.kind === 'right-word') break;
    }
    collapseHang(game);
    if (script) return studyGame(game, reader, vocabulary);
    const study = typedWord ? studyGame(game, reader, vocabulary) : this.study(game, reader);
    if (!study.word) this.chooser.remember(view.clues);
    const last = view.shown.at(-1);
    const isLost =
      last?.turn.isOver && !last.grew && !last.turn.saysWon && !study.word?.includes(last.turn.letter);
    if (hasOnlyNewLetters(study) && isLost && view.clues.hits.length > 0)
      this.observedLimit = missesIn(view.shown);
    if (this.wantsCapitals === undefined && scenario !== 'lose-early' && game.turns.length > 3)
      this.triesCapitals = !this.triesCapitals;
    return study;
  }

  private chooserFor(vocabulary: Vocabulary): LetterChooser {
    const digits = this.assignment.rules.digitsInWords ? '0123456789' : '';
    return new LetterChooser(vocabulary, ALPHABET + digits, this.random);
  }

  /** Earlier games are studied again if this one shows that the source misled us. */
  private study(game: HangmanGame, reader: HangmanGameReader): Study {
    const { vocabulary } = this;
    const study = studyGame(game, reader, vocabulary);
    this.studied.set(study, reader);
    const isSpelledOut = study.word !== undefined && study.word === study.shown.at(-1)?.board;
    const revised = isSpelledOut && vocabulary.distrustsAfter(study.word as string) ? this.studied : [];
    if (study.word) vocabulary.remember(study.word);
    for (const [earlier, itsReader] of revised) {
      Object.assign(earlier, studyGame(earlier.game, itsReader, vocabulary));
      if (earlier.word) vocabulary.remember(earlier.word);
    }
    return study;
  }

  private choose(scenario: Scenario, shown: Shown[], forecast: Forecast): Move | undefined {
    const { word, hit, miss, unrevealed, lettersLeft } = forecast;
    const letter = (guess?: string): Move | undefined =>
      guess === undefined ? undefined : { kind: 'letter', typed: this.inCase(guess) };
    const count = (test: (turn: HangmanTurn) => boolean): number =>
      shown.filter(({ turn }) => test(turn)).length;
    const misses = missesIn(shown);
    const firstHit = shown.find(({ grew }) => grew)?.turn;
    const board = shown.at(-1)?.board;

    // A complete board may be only the first line of a longer one.
    const turnsComplete = shown.filter((each) => each.board && !each.board.includes(BLANK)).length;
    if (turnsComplete > 1 || shown.slice(-2).filter(({ turn }) => turn.saysWon).length > 1) return undefined;
    if (scenario === 'lose-early') return letter(miss);
    if (unrevealed && (this.wantsCapitals === undefined || !this.isInOurCase(forecast.spelling))) {
      const tried = shown.map(({ turn }) => turn.typed);
      const otherCase = [unrevealed, unrevealed.toUpperCase()].find((typed) => !tried.includes(typed));
      if (otherCase) return { kind: 'letter', typed: otherCase };
    }
    // A few hits tell the board from the art, and this word from its neighbours.
    const hits = shown.filter(({ grew, turn }) => grew || turn.claim?.says === 'hit').length;
    const isReady = hits >= (word && scenario === 'lose' ? 1 : 3) || (hits > 0 && lettersLeft === 1);
    if (!isReady || (board && !board.includes(BLANK))) return letter(hit ?? miss);

    const longLine = (): Move | undefined =>
      hit && miss && (lettersLeft === 1 || (scenario === 'line' && word))
        ? { kind: 'line', typed: this.inCase(hit + miss) }
        : undefined;
    switch (scenario) {
      case 'repeat-hit':
      case 'repeat-hit-and-lose':
        if (firstHit && count(({ isRepeat }) => isRepeat) < 2 && misses + 3 <= this.limit)
          return letter(firstHit.letter);
        if (scenario === 'repeat-hit-and-lose') return letter(miss);
        return (this.takesLines && longLine()) || letter(hit ?? miss);
      case 'repeat-miss': {
        const missed = shown.find(({ grew, turn }) => !grew && turn.kind === 'letter')?.turn.letter;
        return letter(missed && count(({ isRepeat }) => isRepeat) === 0 ? missed : miss);
      }
      case 'non-letter': {
        const symbols = NON_LETTERS[count(({ kind }) => kind === 'non-letter')];
        return symbols ? { kind: 'non-letter', typed: this.random.pick(symbols) } : letter(miss);
      }
      case 'line':
        if (count(({ kind }) => kind === 'line') > 0) return letter(miss);
        return longLine() ?? letter(hit ?? miss);
      case 'other-case': {
        if (!hit || !word) return letter(hit ?? miss);
        return { kind: 'other-case', typed: this.inCase(hit) === hit ? hit.toUpperCase() : hit };
      }
      case 'right-word':
        return word ? { kind: 'right-word', typed: this.inCase(word) } : letter(hit ?? miss);
      case 'wrong-word':
        if (!board || !miss || count(({ kind }) => kind === 'wrong-word') > 0) return letter(miss);
        return { kind: 'wrong-word', typed: this.inCase(miss.repeat(board.length)) };
      case 'last-life':
        return letter(word && misses < this.limit - 1 ? (miss ?? hit) : (hit ?? miss));
      case 'lose':
        // Hits between the misses show a count that a hit disturbs.
        return letter(word && lettersLeft > 1 && !shown.at(-1)?.grew ? hit : miss);
      case 'win':
        return letter(hit ?? miss);
    }
  }

  /** Whether the rules make the first character of a longer line the guess. */
  private get takesLines(): boolean {
    const { rules, open } = this.assignment;
    return rules.wordGuess === 'not-allowed' && !open.includes('wordGuess');
  }

  private isInOurCase(spelling = ''): boolean {
    return spelling === this.inCase(spelling.toLowerCase());
  }

  private inCase(text: string): string {
    return (this.wantsCapitals ?? this.triesCapitals) ? text.toUpperCase() : text;
  }

  /**
   * A capital that is tried after its small letter proves little: it may be the first letter of a name,
   * or the board may just be one turn late.
   */
  private learnCase({ turn, board = '' }: Shown): void {
    if (this.wantsCapitals !== undefined || turn.kind !== 'letter') return;
    const isShown = board.includes(turn.letter);
    if (turn.typed === turn.letter) {
      if (isShown || turn.claim?.says === 'hit') this.wantsCapitals = false;
    } else if (board.slice(1).includes(turn.letter)) {
      this.triesCapitals = true;
      if (!turn.isRepeat) this.wantsCapitals = true;
    }
  }
}

function scripted(script: string[]): Move | undefined {
  const typed = script.shift();
  return typed === undefined ? undefined : { kind: 'letter', typed };
}

function missesIn(shown: readonly Shown[]): number {
  return shown.filter(({ turn, grew }) => turn.kind === 'letter' && !grew && turn.claim?.says !== 'hit')
    .length;
}

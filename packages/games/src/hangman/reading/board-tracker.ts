import { BLANK } from '@gamemark/engine/hangman';
import { wordsOf } from '@gamemark/referee/reading';
import type { BlankStyle, Sighting } from './sightings.ts';
import { sightingsIn, spellsOut, spellsOutEvenly, stylesIn, USUAL_SYMBOLS } from './sightings.ts';

/** One guess as to which of the printed things is the board, followed through a game. */
export interface Track {
  style: BlankStyle;
  wraps: boolean;
  /** The words on the line where it was first seen. */
  label: string;
  /** Whether the opening showed it as blanks. */
  isInOpening: boolean;
  /** The board after each turn: as last seen, where a turn did not show it. */
  boards: string[];
  /** The printed line that showed it on each turn. */
  lines: (string | undefined)[];
  current: string;
  /** Grows when it acts like a board, and shrinks when it does not. */
  credit: number;
}

export interface TurnClues {
  letter: string;
  says?: 'hit' | 'miss';
  /** The game is over, and not announced as lost. */
  mayBeWon: boolean;
  isOver: boolean;
}

/** How well a board agrees with the words that the program is known to have: 2 fully, 1 in its letters. */
export type Fit = (board: string) => number;

const BOARD_LABEL = /\b(?:word|progress|secret|board|puzzle|so far|current)\b/i;
const OTHER_LABEL = /\b(?:miss\w*|wrong|incorrect|used|tried|lives|alphabet|available|guesses|letters)\b/i;

/** What a track gains or loses: for the label on its line, and on each turn for acting like a board or not. */
const CREDIT = {
  boardLabel: 0.5,
  otherLabel: -1.5,
  agreesWithClaim: 0.5,
  startsWrongly: -1,
  isMissing: -0.5,
};
/** What the choice among tracks adds to their credit. The last two only break ties. */
const MERIT = { anyLetter: 2, eachLetter: 0.5, isInOpening: 0.25, wraps: -0.1 };
/** By `Fit`: for a board that is still blank, and for one that shows letters. */
const MERIT_OF_FIT = { blank: [0, 0, 2.5], revealing: [0, 2, 4] };

/** Finds the board among art and messages: it is the run of blanks in which the guessed letters appear. */
export class BoardTracker {
  readonly tracks: Track[] = [];
  private readonly guessed: string[] = [];
  /** Such as the "a-z" of a prompt. */
  private readonly fixedText = new Set<string>();
  private turns = 0;
  /** Kept until the next turn, as finding them compares every pair of tracks. */
  private knownCandidates?: Track[];

  constructor(opening: string) {
    for (const style of stylesIn(opening)) {
      for (const sighting of sightingsIn(opening, style, [])) {
        if (!isBlank(sighting.cells)) this.fixedText.add(sighting.cells);
        else if (!sighting.isRagged) this.follow(style, sighting, true);
      }
    }
  }

  /** The tracks that could be the whole board. */
  get candidates(): Track[] {
    this.knownCandidates ??= this.tracks.filter((track) => !this.isPartOfPhrase(track));
    return this.knownCandidates;
  }

  /** Whether the text shows a new word's blanks. */
  static showsBlanks(text: string, before = ''): boolean {
    const blanks = (each: string): string[] =>
      USUAL_SYMBOLS.flatMap((symbol) => sightingsIn(each, { symbol, width: 1 }, []))
        .filter(({ cells, isRagged, wraps }) => cells.length > 2 && isBlank(cells) && !isRagged && !wraps)
        .map(({ line }) => line);
    const old = blanks(before);
    return blanks(text).some((line) => !old.includes(line));
  }

  /** Whether the text shows a board of this game, with `letter` newly in it and blanks left. */
  showsHit(text: string, letter: string): boolean {
    return this.tracks.some(({ style, current }) =>
      sightingsIn(text, style, [...this.guessed, letter]).some(
        ({ cells, isRagged, wraps }) =>
          !isRagged &&
          !wraps &&
          cells.length === current.length &&
          cells !== current &&
          follows(current, cells, letter),
      ),
    );
  }

  /** The text with an "x" for each word that `letter` would complete. */
  maskWord(text: string, letter: string): string {
    const words = this.candidates.flatMap(({ current }) =>
      isBlank(current) ? [] : current.replaceAll(BLANK, letter),
    );
    return text.replace(/\p{L}+/gu, (word) => (words.includes(word.toLowerCase()) ? 'x' : word));
  }

  update(text: string, clues: TurnClues): void {
    this.guessed.push(clues.letter);
    const byStyle = new Map<string, Sighting[]>();
    const sightingsOf = (style: BlankStyle): Sighting[] => {
      const key = style.symbol.repeat(style.width);
      if (!byStyle.has(key)) byStyle.set(key, sightingsIn(text, style, this.guessed));
      return byStyle.get(key) ?? [];
    };
    if (clues.letter && this.tracks.every(({ current, credit }) => isBlank(current) || credit < 0))
      this.adoptLateBoards(text, sightingsOf, clues);
    for (const track of this.tracks) this.advance(track, text, sightingsOf(track.style), clues);
    this.turns++;
    this.knownCandidates = undefined;
  }

  best(fit: Fit): Track | undefined {
    if (this.tracks.length <= 1) return this.tracks[0];
    const merit = ({ current, credit, wraps, isInOpening }: Track): number => {
      const letters = current.replaceAll(BLANK, '');
      const fitness = fit(current);
      const revealed = fitness === 0 && this.isTally(current) ? 0 : letters.length;
      const ofFit = MERIT_OF_FIT[revealed > 0 ? 'revealing' : 'blank'][fitness] ?? 0;
      const ofLetters = revealed > 0 ? MERIT.anyLetter + revealed * MERIT.eachLetter : 0;
      return ofFit + ofLetters + credit + (isInOpening ? MERIT.isInOpening : 0) + (wraps ? MERIT.wraps : 0);
    };
    const { candidates } = this;
    const merits = candidates.map(merit);
    return candidates[merits.lastIndexOf(Math.max(...merits))];
  }

  private follow(style: BlankStyle, { cells, wraps, line }: Sighting, isInOpening: boolean): void {
    const current = BLANK.repeat(cells.length);
    const credit = BOARD_LABEL.test(line)
      ? CREDIT.boardLabel
      : OTHER_LABEL.test(line)
        ? CREDIT.otherLabel
        : 0;
    const label = wordsOf(line);
    const twin = this.tracks.find(
      (track) =>
        isAlike(track, { style, current }) &&
        track.current === current &&
        (!isInOpening || track.label === label),
    );
    if (twin) {
      if (isInOpening)
        Object.assign(twin, { credit: Math.max(credit, twin.credit), wraps: twin.wraps && wraps });
      return;
    }
    const [boards, lines] = [Array(this.turns).fill(current), Array(this.turns).fill(undefined)];
    this.tracks.push({ style, wraps, label, isInOpening, boards, lines, current, credit });
  }

  /** The opening may have shown no blanks, or not as many as the board has. */
  private adoptLateBoards(
    text: string,
    sightingsOf: (style: BlankStyle) => Sighting[],
    { letter, says }: TurnClues,
  ): void {
    // Dots after a letter are mostly a pause in a sentence.
    const styles = stylesIn(text).filter(({ symbol }) => symbol !== '.' || this.tracks.length === 0);
    for (const style of styles) {
      const sightings = sightingsOf(style).filter(
        ({ cells, isRagged, wraps }) =>
          !isRagged && !wraps && !this.fixedText.has(cells) && (says !== 'miss' || cells.length > 4),
      );
      const showing = sightings.filter(
        ({ cells }) => cells.includes(letter) && isBlank(cells.replaceAll(letter, '')) && cells.length > 2,
      );
      const isFollowed = showing.some(({ cells }) =>
        this.tracks.some((track) => isAlike(track, { style, current: cells })),
      );
      if (!isFollowed) for (const sighting of showing) this.follow(style, sighting, false);
    }
  }

  private advance(track: Track, text: string, all: Sighting[], clues: TurnClues): void {
    const { letter, says, isOver, mayBeWon } = clues;
    const before = track.current;
    // Slots for the wrong letters may be just as many as the blanks, but they keep their own label.
    const otherLabels = this.tracks.flatMap((other) =>
      isAlike(other, track) && other.label !== track.label && other.label !== '' ? other.label : [],
    );
    const sightings = all.filter(
      ({ cells, isRagged, wraps, line }) =>
        cells.length === before.length &&
        !isRagged &&
        (track.wraps || !wraps) &&
        !(otherLabels.length > 0 && otherLabels.includes(wordsOf(line))),
    );
    const following = sightings.filter(({ cells }) => follows(before, cells, letter));
    const changed = following.findLast(({ cells }) => cells !== before);
    const faulty = sightings.findLast(
      ({ cells }) => !isBlank(cells) && !this.fixedText.has(cells) && this.isBoardLike(cells),
    );
    // An ending may print what is left of the word in a form of its own.
    const seen = changed ?? following.at(-1) ?? (isOver ? undefined : faulty);

    // A message can hold a word that fits, as "You have lost a life" fits l_st.
    const whole = before.replaceAll(BLANK, letter || BLANK);
    const isUnchanged = seen?.cells === before;
    // A repeat is often answered with the letters used so far, which can spell a short word.
    const isRepeat = this.guessed.slice(0, -1).includes(letter);
    const couldComplete = isOver
      ? !isUnchanged || (says !== 'miss' && mayBeWon)
      : !seen && says !== 'miss' && !isRepeat;
    // A board may be printed once for each place that is filled, and the last time it has no blank.
    const isFilledLater = (line: string): boolean =>
      [letter, letter.toUpperCase()].some((cell) =>
        text.includes(`${line}\n${line.replaceAll(track.style.symbol, cell)}\n`),
      );
    const isSpelt = changed
      ? !changed.wraps && isFilledLater(changed.line)
      : couldComplete && (isUnchanged ? spellsOutEvenly : spellsOut)(text, whole);
    const isComplete = letter !== '' && !isBlank(before) && isSpelt;

    track.current = isComplete ? whole : (seen?.cells ?? before);
    track.boards.push(track.current);
    track.lines.push(isComplete ? whole : seen?.line);
    const grew = track.current !== before;
    const agrees = grew === (says === 'hit');
    if (says && !isOver && !isRepeat) track.credit += (agrees ? 1 : -1) * CREDIT.agreesWithClaim;
    if (seen && seen === faulty && following.length === 0 && isBlank(before))
      track.credit += CREDIT.startsWrongly;
    if (!seen && !isComplete && says !== 'miss' && !isOver) track.credit += CREDIT.isMissing;
  }

  /** One word of a phrase looks like a board too, but letters also appear beside it. An "o" may be a figure's head. */
  private isPartOfPhrase({ current, lines, style }: Track): boolean {
    const lettersIn = (cells: string): number => cells.replace(/[_o]/g, '').length;
    const line = lines.findLast((each) => each?.includes(style.symbol));
    return (
      line !== undefined &&
      this.tracks.some(
        (other) =>
          other.isInOpening &&
          !other.wraps &&
          other.style.symbol === style.symbol &&
          other.current.includes(current) &&
          lettersIn(other.current) > lettersIn(current) &&
          other.lines.includes(line),
      )
    );
  }

  /** Slots for the wrong letters fill from the left, in the order guessed. */
  private isTally(cells: string): boolean {
    const order = [...cells.replace(/_+$/, '')].map((cell) => this.guessed.indexOf(cell));
    return order.length > 1 && order.every((at, index) => at > (order[index - 1] ?? -1));
  }

  /** Tells a board from a hyphenated word, which has one dash and letters that were never guessed. */
  private isBoardLike(cells: string): boolean {
    const letters = [...cells].filter((cell) => cell !== BLANK);
    return cells.length - letters.length > 1 || letters.every((letter) => this.guessed.includes(letter));
  }
}

export function isBlank(cells: string): boolean {
  return cells.replaceAll(BLANK, '') === '';
}

function isAlike(one: Track, { style, current }: Pick<Track, 'style' | 'current'>): boolean {
  return (
    one.style.symbol === style.symbol &&
    one.style.width === style.width &&
    one.current.length === current.length
  );
}

function follows(before: string, after: string, letter: string): boolean {
  return [...before].every(
    (cell, index) => after[index] === cell || (cell === BLANK && after[index] === letter),
  );
}

import { BLANK } from '@gamemark/engine/hangman';
import { wordsOf } from '@gamemark/referee/reading';
import type { BlankStyle, Sighting } from './sightings.ts';
import { sightingsIn, spellsOut, spellsOutEvenly, stylesIn, USUAL_SYMBOLS } from './sightings.ts';

/** One run of blanks that may be the board, followed through a game. */
export interface Track {
  style: BlankStyle;
  /** Its cells go on over a line break. */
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
  /** Empty for a move that guesses no letter, such as a whole word. */
  letter: string;
  says?: 'hit' | 'miss';
  /** The game is over, and not announced as lost. */
  mayBeWon: boolean;
  isOver: boolean;
}

/** 2 if one of the program's known words fits the board, 1 if one at least has the letters that it shows, else 0. */
export type Fit = (board: string) => number;

const BOARD_LABEL = /\b(?:word|progress|secret|board|puzzle|so far|current)\b/i;
const OTHER_LABEL = /\b(?:miss\w*|wrong|incorrect|used|tried|lives|alphabet|available|guesses|letters)\b/i;

/** Credit builds up over a game: from the label on the line, and on each turn for acting like a board or not. */
const CREDIT = {
  boardLabel: 0.5,
  otherLabel: -1.5,
  agreesWithClaim: 0.5,
  startsWrongly: -1,
  isMissing: -0.5,
};
/** The track with the most merit is the board: its credit, and these bonuses. The last two only break ties. */
const MERIT = { anyLetter: 2, eachLetter: 0.5, isInOpening: 0.25, wraps: -0.1 };
/** By `Fit`: for a board that is still blank, and for one that shows letters. */
const MERIT_OF_FIT = { blank: [0, 0, 2.5], revealing: [0, 2, 4] };

/**
 * Finds the board among art and messages: it is the run of blanks in which the guessed letters appear.
 * A sighting is text that could be a board. A ragged one is only a part of a longer run, and is never used.
 */
export class BoardTracker {
  readonly tracks: Track[] = [];
  private readonly guessed: string[] = [];
  /** Text of the opening that looks like a partly filled board and is none, such as the "a-z" of a prompt. */
  private readonly fixedText = new Set<string>();
  private turns = 0;
  /** Kept until the next turn, as finding them compares every pair of tracks. */
  private knownCandidates?: Track[];

  constructor(opening: string) {
    for (const style of stylesIn(opening)) {
      for (const sighting of sightingsIn(opening, style, [])) {
        if (!isBlank(sighting.cells)) this.fixedText.add(sighting.cells);
        else if (!sighting.isRagged) this.startTrack(style, sighting, true);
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
          isSuccessor(current, cells, letter),
      ),
    );
  }

  /** The text with an "x" for each word that `letter` would complete, so that the secret "winner" announces nothing. */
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
    // Of equals the later wins, as titles and art come before the board.
    return candidates[merits.lastIndexOf(Math.max(...merits))];
  }

  private startTrack(style: BlankStyle, { cells, wraps, line }: Sighting, isInOpening: boolean): void {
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
      // After a miss only a long run counts: a short one with that letter is more likely a message or a list of misses.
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
      if (!isFollowed) for (const sighting of showing) this.startTrack(style, sighting, false);
    }
  }

  private advance(track: Track, text: string, all: Sighting[], clues: TurnClues): void {
    const { letter, says, isOver } = clues;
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
    const successors = sightings.filter(({ cells }) => isSuccessor(before, cells, letter));
    const changed = successors.findLast(({ cells }) => cells !== before);
    // Looks like a board but breaks the rules. It is used if nothing better shows, so that a judge can report it.
    const unexpected = sightings.findLast(
      ({ cells }) => !isBlank(cells) && !this.fixedText.has(cells) && this.isBoardLike(cells),
    );
    // An ending may print what is left of the word in a form of its own.
    const seen = changed ?? successors.at(-1) ?? (isOver ? undefined : unexpected);

    const whole = before.replaceAll(BLANK, letter || BLANK);
    const isRepeat = this.guessed.slice(0, -1).includes(letter);
    const isComplete =
      letter !== '' && !isBlank(before) && showsWhole(text, whole, track, seen, clues, isRepeat);

    track.current = isComplete ? whole : (seen?.cells ?? before);
    track.boards.push(track.current);
    track.lines.push(isComplete ? whole : seen?.line);
    const grew = track.current !== before;
    const agrees = grew === (says === 'hit');
    if (says && !isOver && !isRepeat) track.credit += (agrees ? 1 : -1) * CREDIT.agreesWithClaim;
    if (seen && seen === unexpected && successors.length === 0 && isBlank(before))
      track.credit += CREDIT.startsWrongly;
    if (!seen && !isComplete && says !== 'miss' && !isOver) track.credit += CREDIT.isMissing;
  }

  /** One word of a phrase looks like a board too, but a longer track on its line has more letters. */
  private isPartOfPhrase({ current, lines, style }: Track): boolean {
    // An "o" is not counted, as it may be the head of a stick figure.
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

/** A finished word has no blanks, so it is never sighted, and must be looked for as plain text. */
function showsWhole(
  text: string,
  whole: string,
  { current, style }: Track,
  seen: Sighting | undefined,
  { letter, says, isOver, mayBeWon }: TurnClues,
  isRepeat: boolean,
): boolean {
  if (seen && seen.cells !== current && isSuccessor(current, seen.cells, letter)) {
    // A board may be printed once for each place that is filled, and the last time it has no blank.
    const filled = [letter, letter.toUpperCase()].map((cell) => seen.line.replaceAll(style.symbol, cell));
    return !seen.wraps && filled.some((line) => text.includes(`${seen.line}\n${line}\n`));
  }
  // Other text can spell the word by chance: "You have lost a life" fits l_st, and so may the used letters that
  // answer a repeat. So the turn must look like a hit, and beside an unchanged board the word must be evenly spaced.
  if (!isOver) return !seen && says !== 'miss' && !isRepeat && spellsOut(text, whole);
  return seen?.cells === current
    ? says !== 'miss' && mayBeWon && spellsOutEvenly(text, whole)
    : spellsOut(text, whole);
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

function isSuccessor(before: string, after: string, letter: string): boolean {
  return [...before].every(
    (cell, index) => after[index] === cell || (cell === BLANK && after[index] === letter),
  );
}

// The Mastermind kernel, in AssemblyScript. An instance serves one board and one strategy. It follows a game
// as a stack of positions, so going back a few turns and trying another answer is cheap.
import { mark, release, take } from './arena';
import { decode, PEG_BYTES, scoreOf, setBoard } from './board';
import { reserveFamilies } from './families';
import { lookAhead, startLookAhead } from './look-ahead';
import { startLottery } from './lottery';
import { Measure, newMeasure } from './measure';
import { allSecrets, countParts, partOf, Secrets, scoreAll } from './secrets';
import { entryAt, NO_LIMIT, reserveShortlist, startShortlist } from './shortlist';
import { survey } from './survey';
import { openingSymmetry, Symmetry, symmetryAfter } from './symmetry';

export { refill, sift, ticket } from './lottery';

@unmanaged
class Position {
  before: Position;
  secrets: Secrets;
  symmetry: Symmetry;
  /** The guess last played from here, or -1. What follows belongs to it, and serves all its answers. */
  guess: i32;
  scores: usize;
  sizes: usize;
  symmetryAfter: Symmetry;
  /** Where the arena stood before that guess was scored. */
  unscored: usize;
}

const pegs = memory.data(PEG_BYTES);
let position: Position = changetype<Position>(0);
let measure: Measure = changetype<Measure>(0);

/** Call this first, and then one of the `prepare` functions if the strategy has one. */
export function start(holes: i32, colors: i32, repeats: bool): void {
  setBoard(holes, colors);
  reserveFamilies();
  reserveShortlist();
  const secrets = allSecrets(repeats);
  const symmetry = openingSymmetry();
  enter(newPosition(), secrets, symmetry);
}

export function prepareBestGuess(measureKind: i32): void {
  measure = newMeasure(measureKind, secretCount());
  position.unscored = mark();
}

export function prepareLookAhead(): void {
  startLookAhead(secretCount());
  position.unscored = mark();
}

export function prepareLottery(): void {
  startLottery(position.secrets);
  position.unscored = mark();
}

export function play(guess: i32, perfect: i32, good: i32): void {
  const from = position;
  if (from.guess !== guess) {
    release(from.unscored);
    decode(guess, pegs);
    from.guess = guess;
    from.scores = take(from.secrets.stride);
    from.sizes = take(256 * 4);
    from.symmetryAfter = symmetryAfter(from.symmetry, pegs);
    scoreAll(from.secrets, pegs, from.scores);
    countParts(from.secrets, from.scores, from.sizes);
  }
  const score = scoreOf(perfect + good, perfect);
  const next = newPosition();
  enter(
    next,
    partOf(from.secrets, from.scores, score, load<i32>(from.sizes + (score << 2))),
    from.symmetryAfter,
  );
}

export function undo(): void {
  release(changetype<usize>(position));
  position = position.before;
}

export function secretCount(): i32 {
  return position.secrets.size;
}

export function secretAt(index: i32): i32 {
  return position.secrets.codeAt(index);
}

export function bestGuess(): i32 {
  if (secretCount() <= 2) return secretAt(0);
  startShortlist(1, NO_LIMIT);
  survey(position.secrets, position.symmetry, measure);
  return entryAt(0).code;
}

/** Tries the `width` most promising guesses of each later position, or all of them if it is 0. */
export function bestGuessAhead(width: i32): i32 {
  return secretCount() <= 2 ? secretAt(0) : lookAhead(position.secrets, position.symmetry, width);
}

function newPosition(): Position {
  return changetype<Position>(take(offsetof<Position>()));
}

function enter(next: Position, secrets: Secrets, symmetry: Symmetry): void {
  next.before = position;
  next.secrets = secrets;
  next.symmetry = symmetry;
  next.guess = -1;
  next.unscored = mark();
  position = next;
}

// Branch and bound on the total number of guesses over all the secrets of a position.
// Given a budget, a function returns the exact total if that is below it, and otherwise a bound that is not.
import { mark, release, take } from './arena';
import { decode, PEG_BYTES, winningScore } from './board';
import { ESTIMATE, LOWER_BOUND, Measure, newMeasure } from './measure';
import { digestOf, digestOfCode, isAbout, Note, reserveMemo, slotFor } from './memo';
import { countParts, partOf, Secrets, scoreAll } from './secrets';
import { Entry, entryAt, KEEP_ALL, listed, NO_LIMIT, startShortlist } from './shortlist';
import { survey } from './survey';
import { Symmetry, symmetryAfter } from './symmetry';

const NO_BUDGET = i32.MAX_VALUE >> 1;

@unmanaged
class Part {
  digest: u64;
  score: i32;
  size: i32;
  total: i32;
  isExact: bool;
  secrets: usize;
}

const sizes = memory.data(256 * 4, 16);
const digests = memory.data(256 * 8, 16);

let lowerBound: Measure = changetype<Measure>(0);
let estimate: Measure = changetype<Measure>(0);
/** How many of a position's most promising guesses are tried, or `KEEP_ALL` for a proof. */
let width = KEEP_ALL;
/** The guess behind the total that `bestTotal` last returned. */
let bestGuess = 0;

export function startLookAhead(secretCount: i32): void {
  lowerBound = newMeasure(LOWER_BOUND, secretCount);
  estimate = newMeasure(ESTIMATE, secretCount);
  reserveMemo();
}

export function lookAhead(secrets: Secrets, symmetry: Symmetry, guessesToTry: i32): i32 {
  width = guessesToTry;
  const note = noteOn(secrets, symmetry, digestOf(secrets) + width);
  bestTotal(secrets, symmetry, note.total, note.hopefulGuess, note.isExact ? note.total + 1 : NO_BUDGET);
  return bestGuess;
}

function solve(secrets: Secrets, symmetry: Symmetry, digest: u64, budget: i32): i32 {
  const known = noteOn(secrets, symmetry, digest);
  if (known.isExact || known.total >= budget) return known.total;
  const hopefulGuess = known.hopefulGuess;
  const total = bestTotal(secrets, symmetry, known.total, hopefulGuess, budget);
  remember(digest, secrets.size, total, hopefulGuess, total < budget);
  return total;
}

/** Stops at the first guess that reaches `floor`, a total that none can beat. */
function bestTotal(secrets: Secrets, symmetry: Symmetry, floor: i32, hopefulGuess: i32, budget: i32): i32 {
  const marked = mark();
  let best = min(totalAfter(secrets, symmetry, hopefulGuess, budget), budget);
  let chosen = hopefulGuess;
  if (best > floor) {
    const guesses = listGuesses(secrets, symmetry, best);
    for (let index = 0, count = listed; index < count && best > floor; index++) {
      const code = changetype<Entry>(guesses + index * offsetof<Entry>()).code;
      if (code === hopefulGuess) continue;
      const total = totalAfter(secrets, symmetry, code, best);
      if (total >= best) continue;
      best = total;
      chosen = code;
    }
  }
  release(marked);
  bestGuess = chosen;
  return best;
}

function listGuesses(secrets: Secrets, symmetry: Symmetry, budget: i32): usize {
  startShortlist(width, width === KEEP_ALL ? budget - (2 * secrets.size - 1) : NO_LIMIT);
  survey(secrets, symmetry, width === KEEP_ALL ? lowerBound : estimate);
  const copy = take(listed * offsetof<Entry>());
  memory.copy(copy, changetype<usize>(entryAt(0)), listed * offsetof<Entry>());
  return copy;
}

/** Raises the bounds of the guess's parts in three ever dearer steps, and stops once they pass the budget. */
function totalAfter(secrets: Secrets, symmetry: Symmetry, code: i32, budget: i32): i32 {
  const marked = mark();
  const guess = take(PEG_BYTES);
  const scores = take(secrets.stride);
  const parts = take((winningScore + 1) << 5);
  decode(code, guess);
  scoreAll(secrets, guess, scores);
  const count = listParts(secrets, scores, parts);
  let total = secrets.size;
  for (let index = 0; index < count; index++) total += partAt(parts, index).total;
  if (partAt(parts, 0).size === secrets.size) total = NO_BUDGET;
  if (total < budget) {
    const after = symmetryAfter(symmetry, guess);
    for (let index = 0; index < count && total < budget; index++) {
      const part = partAt(parts, index);
      if (part.isExact) continue;
      part.secrets = changetype<usize>(partOf(secrets, scores, part.score, part.size));
      const note = noteOn(changetype<Secrets>(part.secrets), after, part.digest);
      total += note.total - part.total;
      part.total = note.total;
      part.isExact = note.isExact;
    }
    for (let index = 0; index < count && total < budget; index++) {
      const part = partAt(parts, index);
      if (part.isExact) continue;
      total -= part.total;
      total += solve(changetype<Secrets>(part.secrets), after, part.digest, budget - total);
    }
  }
  release(marked);
  return total;
}

/** Writes the parts that the guess leaves unsolved, largest first, each with the best bound at hand. */
function listParts(secrets: Secrets, scores: usize, parts: usize): i32 {
  countParts(secrets, scores, sizes);
  // Totals found at one width say nothing about another.
  for (let score = 0; score <= winningScore; score++) store<u64>(digests + (score << 3), width);
  for (let index = 0; index < secrets.size; index++) {
    const at = digests + (usize(load<u8>(scores + index)) << 3);
    store<u64>(at, load<u64>(at) + digestOfCode(secrets.codeAt(index)));
  }
  let count = 0;
  for (let score = 0; score < winningScore; score++) {
    const size = load<i32>(sizes + (score << 2));
    if (size === 0) continue;
    let slot = count++;
    for (; slot > 0 && partAt(parts, slot - 1).size < size; slot--) {
      const at = parts + (slot << 5);
      v128.store(at, v128.load(at - 32), 0);
      v128.store(at, v128.load(at - 16), 16);
    }
    const part = partAt(parts, slot);
    part.score = score;
    part.size = size;
    part.digest = load<u64>(digests + (score << 3));
    part.total = size + i32(lowerBound.of(size));
    part.isExact = size <= 2;
    if (part.isExact) continue;
    const note = slotFor(part.digest, size);
    if (!isAbout(note, part.digest, size)) continue;
    part.total = note.total;
    part.isExact = note.isExact;
  }
  return count;
}

/** What is known of the set. The first time, that is the bound one guess ahead. */
function noteOn(secrets: Secrets, symmetry: Symmetry, digest: u64): Note {
  const note = slotFor(digest, secrets.size);
  if (isAbout(note, digest, secrets.size)) return note;
  startShortlist(1, NO_LIMIT);
  survey(secrets, symmetry, lowerBound);
  const hopeful = entryAt(0);
  // At so low a cost no part holds more than two secrets, and for those the bound is exact.
  return remember(
    digest,
    secrets.size,
    2 * secrets.size - 1 + i32(hopeful.cost),
    hopeful.code,
    hopeful.cost <= 1,
  );
}

function remember(digest: u64, size: i32, total: i32, hopefulGuess: i32, isExact: bool): Note {
  const note = slotFor(digest, size);
  note.digest = digest;
  note.size = size;
  note.total = total;
  note.hopefulGuess = hopefulGuess;
  note.isExact = isExact;
  return note;
}

function partAt(parts: usize, index: i32): Part {
  return changetype<Part>(parts + (index << 5));
}

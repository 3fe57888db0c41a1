import { ALPHABET } from '@gamemark/engine/hangman';
import { pass, type Verdict } from '@gamemark/referee';
import type { Unseen } from '@gamemark/referee/judges';
import { isBroken } from '@gamemark/referee/reading';
import type { HangmanAssignment } from '../assignment/spec.ts';
import {
  failAt,
  hasOnlyNewLetters,
  isHit,
  isLost,
  isOutOfMisses,
  isSolved,
  isTypedOddly,
  isWon,
  viewsOf,
} from './facts.ts';
import type { Shown, Study } from './record.ts';

const WENT_ON =
  'The miss counter does not go up, a hit sets it back, or it is compared with the limit one too late (> for >=).';

export function judgeMissCount(studies: readonly Study[], assignment: HangmanAssignment): Verdict | Unseen {
  const fault =
    studies.map((study) => missFault(study, assignment)).find(Boolean) ??
    chargedHits(studies) ??
    (assignment.open.includes('missLimit') ? unlosable(studies) : undefined);
  // A program may break just as the last miss ends the game.
  const isOpen = assignment.open.includes('missLimit');
  const endsAtLimit = (study: Study): boolean =>
    study.game.turns.at(-1)?.ending !== undefined &&
    !isWon(study) &&
    study.shown.filter(({ grew }) => isOpen || !grew).length >= assignment.rules.missLimit &&
    (isOpen || !study.game.turns.some(({ isRepeat, kind }) => isRepeat || kind !== 'letter'));
  const isSeen = studies.some((study) => (isLost(study) && study.shown.length > 2) || endsAtLimit(study));
  return fault ?? (isSeen ? pass('Only misses were counted, and the last one ended the game.') : undefined);
}

function missFault(study: Study, assignment: HangmanAssignment): Verdict | undefined {
  const isOpen = assignment.open.includes('missLimit');
  const limit = assignment.rules.missLimit;
  // The misses that the program should have counted so far. The rules may leave the cost of a turn open.
  let [fewest, most] = [0, 0];
  for (const [index, shown] of study.shown.entries()) {
    const { turn } = shown;
    if (isTypedOddly(turn) || turn.kind === 'right-word' || isBroken(turn)) return undefined;
    const costs = costsOf(study, shown, assignment);
    [fewest, most] = [fewest + Math.min(...costs), most + Math.max(...costs)];
    const { counter } = turn;
    const counted = counter?.misses.filter((misses) => misses >= fewest && misses <= most) ?? [];
    const isExact = counter?.misses.length === 1;
    // A reworded counter in the last reply may be a number of the ending's.
    const isBinding = counter && !isOpen && (isExact || !turn.isOver);
    if (isBinding && (counted.length === 0 || (counter.limit ?? limit) !== limit)) {
      const what = `After this guess, ${fewest} of ${limit} misses were used, but the counter says otherwise.`;
      const note = `should be ${fewest} used, ${limit - fewest} left`;
      const hint = causeOfMiscount(counter.misses[0] ?? 0, fewest);
      return failAt(study, shown, what, note, hint, counter.source);
    }
    const [printed] = counted;
    if (printed !== undefined && !isOpen && isExact) [fewest, most] = [printed, printed];

    const solved = isSolved(study, index);
    if (solved) return undefined;
    if (!isOpen && fewest >= limit && !turn.isOver) return wentOn(study, shown, fewest);
    const isShort = isOpen ? Math.max(...costs) === 0 : most < limit;
    const mayBeMeantAsLoss = !turn.saysWon || (index > 1 && isHit(study, shown) !== true);
    const endsOnMiss = !shown.grew || isOutOfMisses(study, assignment);
    const isLoss = turn.saysLost || (solved === false && mayBeMeantAsLoss && endsOnMiss);
    if (turn.isOver && isShort && isLoss) {
      const what = `The game was lost after only ${most} ${most === 1 ? 'miss' : 'misses'}.`;
      return failAt(study, shown, what, 'the game should go on', causeOfMiscount(limit, most));
    }
  }
  return undefined;
}

/** Where the limit is open, lost games that all take as many guesses, hits or not, show that hits are charged. */
function chargedHits(studies: readonly Study[]): Verdict | undefined {
  const losses = studies
    .filter((study) => isLost(study) && hasOnlyNewLetters(study))
    .map((study) => ({ study, hits: study.shown.filter(({ grew }) => grew).length }))
    .sort((one, other) => one.hits - other.hits);
  const [fewest, most] = [losses[0], losses.at(-1)];
  const isAlike = losses.every(({ study }) => study.shown.length === fewest?.study.shown.length);
  if (!fewest || !most || losses.length < 3 || !isAlike || most.hits - fewest.hits < 2) return undefined;
  const { study } = most;
  const what = `Every lost game took ${study.shown.length} guesses, whether ${fewest.hits} or ${most.hits} of them were hits.`;
  const last = study.shown.at(-1) as Shown;
  return failAt(study, last, what, 'the game should go on', 'A hit uses up an attempt too.');
}

/** Where the limit is open, some game must be lost before the wrong letters run out. */
function unlosable(studies: readonly Study[]): Verdict | undefined {
  if (studies.some(isLost)) return undefined;
  for (const study of studies) {
    const last = study.shown.at(-1);
    const misses = study.shown.filter(
      (shown) => !shown.turn.isRepeat && isHit(study, shown) === false,
    ).length;
    const letters = new Set([...study.game.turns.map(({ letter }) => letter), ...(study.word ?? '')]);
    if (last && !last.turn.isOver && letters.size >= ALPHABET.length && misses >= ALPHABET.length / 2)
      return wentOn(study, last, misses);
  }
  return undefined;
}

function wentOn(study: Study, shown: Shown, misses: number): Verdict {
  return failAt(study, shown, `The game went on after ${misses} misses.`, 'the game should be lost', WENT_ON);
}

/** What the turn may cost. A program that takes a hit for a miss, and charges for it, has one fault. */
function costsOf(study: Study, shown: Shown, { rules, open }: HangmanAssignment): number[] {
  const { turn } = shown;
  if (turn.kind === 'non-letter') return [Number(rules.nonLetter === 'miss')];
  if (turn.kind === 'wrong-word') return [Number(rules.wordGuess === 'miss')];
  const hit = isHit(study, shown);
  if (turn.isRepeat) {
    // A letter that is tried again in the other case may well be a new one to the program.
    const isSameText = study.shown.some((other) => other !== shown && other.turn.typed === turn.typed);
    if (open.includes('repeatedGuess') || !isSameText) return [0, 1];
    return [Number(!hit && rules.repeatedGuess === 'played')];
  }
  const says = turn.claim && turn.claim.says !== 'both' ? [turn.claim.says === 'hit'] : [];
  // A letter that the program turns down need not cost anything.
  if (hit === undefined || (turn.objects && !turn.claim)) return [0, 1];
  return [...viewsOf(study, shown), ...says].map((view) => Number(!view));
}

function causeOfMiscount(printed: number, right: number): string {
  return printed > right
    ? 'Something other than a miss is counted (a hit, a leftover line break), a miss counts twice, or the limit is off by one.'
    : 'The miss counter does not go up, a hit sets it back, or it is printed before it changes.';
}

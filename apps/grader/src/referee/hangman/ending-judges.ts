import type { HangmanAssignment } from '@gamemark/assignments';
import { pass, type Verdict } from '../../judge/verdict.ts';
import type { Unseen } from '../common-judges.ts';
import { finalTurn, isBroken } from '../game.ts';
import { failAt, isHit, isSolved, viewsOf } from './facts.ts';
import type { Shown, Study } from './record.ts';

/** Where the limit is open, a game that survives this many misses cannot be lost. */
const MOST_MISSES = 26;

export function isWon(study: Study): boolean {
  const last = study.shown.length - 1;
  if (!finalTurn(study.game)) return false;
  return isSolved(study, last) ?? study.game.turns[last]?.saysWon === true;
}

/** A game that ended, unsolved, on something other than a hit. */
export function isLost(study: Study): boolean {
  const last = study.shown.at(-1);
  if (!last || !finalTurn(study.game) || isWon(study) || last.turn.kind === 'line') return false;
  return !last.grew && (isHit(study, last) !== true || last.turn.isRepeat || last.turn.saysLost);
}

export function judgeWin(studies: readonly Study[], assignment: HangmanAssignment): Verdict | Unseen {
  for (const study of studies) {
    for (const [index, shown] of study.shown.entries()) {
      const { turn } = shown;
      if (turn.kind === 'line' || (isBroken(turn) && !turn.saysWon)) continue;
      const solved = isSolved(study, index);
      const isLast = index === study.shown.length - 1;
      const goesOn = !turn.isOver && !study.shown.slice(index + 1).some(({ grew }) => grew);
      if (solved && goesOn) {
        const hint = turn.saysWon
          ? 'The loop that asks for guesses does not stop after a win.'
          : 'The test for a complete word never passes, or is made before the board is updated.';
        return failAt(
          study,
          shown,
          'The word was complete, but the game went on.',
          'the game should be won',
          hint,
        );
      }
      if (solved && turn.saysLost) {
        const hint =
          'The ending is chosen by the wrong test, or the words for a loss are printed after every game.';
        return failAt(
          study,
          shown,
          'The word was complete, but a loss was announced.',
          'should be a win',
          hint,
        );
      }
      if (solved && isLast && study.misnamed) return misnamed(study, shown);
      const endsOnHit = isHit(study, shown) !== false && !turn.saysLost && (shown.grew || turn.saysWon);
      const isEarly = turn.saysWon && turn.isOver && study.shown.length <= 2;
      if (
        solved === false &&
        turn.isOver &&
        (isEarly || (endsOnHit && (turn.saysWon || !isOutOfMisses(study, assignment))))
      ) {
        const hint = turn.isRepeat
          ? 'Hits are counted towards the win, so a repeated letter counts again. Look for blanks instead.'
          : 'The test for a complete word passes too early: it may skip a position, or count guesses.';
        return failAt(
          study,
          shown,
          'The game ended with letters still to find.',
          'the game should go on',
          hint,
        );
      }
    }
  }
  const wins = studies.filter(isWon).length;
  return wins > 0 ? pass(`Right in all ${wins} games that were won.`) : undefined;
}

/** A program that charges for hits runs out on one, and that is a fault of its counting. */
function isOutOfMisses({ game: { turns } }: Study, { rules, open }: HangmanAssignment): boolean {
  if (!open.includes('missLimit')) return turns.length === rules.missLimit;
  return turns.length >= 5 && !turns.some(({ isRepeat }) => isRepeat);
}

export function judgeLose(studies: readonly Study[]): Verdict | Unseen {
  const losses = studies.filter((study) => isLost(study) && study.shown.length > 2);
  for (const study of losses) {
    const shown = study.shown.at(-1) as Shown;
    if (shown.turn.saysWon && isHit(study, shown) !== true) {
      const hint =
        'The words for a win are printed after every game, or the ending is chosen by the wrong test.';
      return failAt(study, shown, 'The game was lost, but a win was announced.', 'should be a loss', hint);
    }
    if (study.misnamed) return misnamed(study, shown);
  }
  const whole = losses.filter(({ game }) => !game.turns.some(isBroken)).length;
  return whole > 0 ? pass(`Right in all ${whole} games that were lost.`) : undefined;
}

function misnamed(study: Study, shown: Shown): Verdict {
  const hint = 'The ending draws a new word, or prints another variable than the word that was played.';
  const what = `The ending named "${study.misnamed}", which does not fit the board.`;
  return failAt(study, shown, what, 'should name the word that was played', hint, study.misnamed);
}

export function judgeMissCount(studies: readonly Study[], assignment: HangmanAssignment): Verdict | Unseen {
  const fault = studies.map((study) => missFault(study, assignment)).find(Boolean) ?? chargedHits(studies);
  const isSeen = studies.some(
    (study) =>
      (isLost(study) && study.shown.length > 2) ||
      (study.game.turns.at(-1)?.ending && !isWon(study) && study.shown.length >= assignment.rules.missLimit),
  );
  return fault ?? (isSeen ? pass('Only misses were counted, and the last one ended the game.') : undefined);
}

function missFault(study: Study, assignment: HangmanAssignment): Verdict | undefined {
  const isOpen = assignment.open.includes('missLimit');
  const limit = assignment.rules.missLimit;
  let [fewest, most] = [0, 0];
  for (const [index, shown] of study.shown.entries()) {
    const { turn } = shown;
    if (turn.kind === 'line' || turn.kind === 'right-word' || isBroken(turn)) return undefined;
    const costs = costsOf(study, shown, assignment);
    [fewest, most] = [fewest + Math.min(...costs), most + Math.max(...costs)];
    const { counter } = turn;
    const counted = counter?.misses.filter((misses) => misses >= fewest && misses <= most) ?? [];
    const isExact = counter?.misses.length === 1;
    if (
      counter &&
      !isOpen &&
      (isExact || !turn.isOver) &&
      (counted.length === 0 || (counter.limit ?? limit) !== limit)
    ) {
      const what = `After this guess, ${fewest} of ${limit} misses were used, but the counter says otherwise.`;
      const note = `should be ${fewest} used, ${limit - fewest} left`;
      return failAt(
        study,
        shown,
        what,
        note,
        causeOfMiscount(counter.misses[0] ?? 0, fewest),
        counter.source,
      );
    }
    if (counted.length > 0 && !isOpen && isExact)
      [fewest, most] = [counted[0] as number, counted[0] as number];

    const solved = isSolved(study, index);
    if (solved) return undefined;
    const isSpent = isOpen ? index === study.shown.length - 1 && isUnlosable(study, fewest) : fewest >= limit;
    if (isSpent && !turn.isOver) {
      const hint =
        'The miss counter never goes up, or it is compared with the limit one too late (> for >=).';
      return failAt(
        study,
        shown,
        `The game went on after ${fewest} misses.`,
        'the game should be lost',
        hint,
      );
    }
    const isShort = isOpen ? Math.max(...costs) === 0 : most < limit;
    const isLoss =
      turn.saysLost ||
      (solved === false && !turn.saysWon && (!shown.grew || isOutOfMisses(study, assignment)));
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
    .filter(
      (study) =>
        isLost(study) && study.game.turns.every(({ kind, isRepeat }) => kind === 'letter' && !isRepeat),
    )
    .map((study) => ({ study, hits: study.shown.filter(({ grew }) => grew).length }))
    .sort((one, other) => one.hits - other.hits);
  const [fewest, most] = [losses[0], losses.at(-1)];
  const isAlike = losses.every(({ study }) => study.shown.length === fewest?.study.shown.length);
  if (!fewest || !most || losses.length < 3 || !isAlike || most.hits - fewest.hits < 2) return undefined;
  const { study } = most;
  const what = `Every lost game took ${study.shown.length} guesses, whether ${fewest.hits} or ${most.hits} of them were hits.`;
  return failAt(
    study,
    study.shown.at(-1) as Shown,
    what,
    'the game should go on',
    'A hit uses up an attempt too.',
  );
}

function isUnlosable({ shown, word = '' }: Study, misses: number): boolean {
  const letters = new Set([...shown.map(({ turn }) => turn.letter), ...word]);
  return letters.size >= MOST_MISSES && misses >= MOST_MISSES / 2;
}

/** What the turn may cost. A program that takes a hit for a miss, and charges for it, has one fault. */
function costsOf(study: Study, shown: Shown, { rules, open }: HangmanAssignment): number[] {
  const { turn } = shown;
  if (turn.kind === 'non-letter') return [Number(rules.nonLetter === 'miss')];
  if (turn.kind === 'wrong-word') return [Number(rules.wordGuess === 'miss')];
  const hit = isHit(study, shown);
  if (turn.isRepeat) {
    return open.includes('repeatedGuess') || hit ? [0, 1] : [Number(rules.repeatedGuess === 'played')];
  }
  const says = turn.claim && turn.claim.says !== 'both' ? [turn.claim.says === 'hit'] : [];
  if (hit === undefined) return [0, 1];
  return [...viewsOf(study, shown), ...says].map((view) => Number(!view));
}

function causeOfMiscount(printed: number, right: number): string {
  return printed > right
    ? 'Something other than a miss is counted (a hit, a leftover line break), a miss counts twice, or the limit is off by one.'
    : 'The miss counter does not go up, or it is printed before it does.';
}

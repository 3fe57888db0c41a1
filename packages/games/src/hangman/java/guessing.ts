import type { Fault } from '@gamemark/referee/java';
import { asText, describeCall, formatValue, hasHung, type JavaCall, Trial } from '@gamemark/referee/java';
import type { JavaClass, Member } from '@gamemark/runner/class-files';
import { isWholeNumber, membersOf, nameOf, takes } from '@gamemark/runner/class-files';
import type { ClassGame, Snapshot, Turn } from './games.ts';
import type { WordInspection, WordMembers } from './members.ts';

/** By the id of the logic check. */
export type GuessFaults = Partial<Record<'runs' | 'reveal' | 'hit-or-miss' | 'miss-count', Fault>>;

/** The first fault of each kind. What follows from a wrong reveal, or from a wrong answer, is not a second one. */
export function findGuessFaults(games: readonly ClassGame[]): GuessFaults {
  const found: GuessFaults = {};
  for (const game of games) {
    for (const turn of game.turns) {
      const { call } = turn;
      if (call.outcome.kind === 'threw' || hasHung(call.outcome))
        found.runs ??= { message: describeCall(call, ''), steps: game.stepsTo(call) };
      if (call.hasFailed) break;
      const reveal = findRevealFault(game, turn);
      found.reveal ??= reveal;
      if (reveal) break;
      const isHit = isIn(game, turn);
      const isMistaken = typeof call.value === 'boolean' && call.value !== isHit;
      if (isMistaken) {
        const message = describeCall(
          call,
          `returns ${call.value} for a letter that is ${isHit ? '' : 'not '}in the word`,
        );
        found['hit-or-miss'] ??= { message, steps: game.stepsTo(call), note: `should be ${isHit}` };
      } else {
        found['miss-count'] ??= findCountFault(game, turn);
      }
    }
  }
  return found;
}

/** Whether no guess ever moved the count: the game may then count through another method. */
export function neverCounts(games: readonly ClassGame[]): boolean {
  const turns = games.flatMap(({ turns }) => turns);
  return turns.every((turn) => !addedBy(turn)) && turns.some((turn) => addedBy(turn) === 0);
}

/** `counts` when another method adds one; `may-count` when other code assigns the field but we cannot call it. */
export async function findOtherCounter(
  { codebase, probe }: WordInspection,
  subject: JavaClass,
  { create, guess, misses }: WordMembers,
): Promise<'counts' | 'may-count' | undefined> {
  if (!create || !guess || !misses) return undefined;
  const own = codebase.reach([create, guess]);
  const assigns = ({ writes }: Member): boolean =>
    writes.some(({ owner, name }) => owner === subject.name && name === misses.name);
  const all = codebase.classes.flatMap(({ members }) => members);
  const writers = all.filter((member) => assigns(member) && member.kind === 'method');
  const others = writers.filter(
    (member) => !own.includes(member) || codebase.callersOf(member).some((caller) => !own.includes(caller)),
  );
  const attempts = membersOf(subject, 'method')
    .filter((method) => method !== guess && others.includes(method) && !codebase.readsInput(method))
    .filter((method) => takes(method) || takes(method, 'int'))
    .map((method) => {
      const trial = new Trial();
      const made = trial.call(create, null);
      for (const count of [1, 2])
        trial.call(method, made, ...method.parameters.filter(isWholeNumber).map(() => count));
      return { trial, count: trial.call(misses, made) };
    });
  await probe.run(attempts.map(({ trial }) => trial));
  if (attempts.some(({ count }) => count.value === 2)) return 'counts';
  return others.some((member) => member !== guess) ? 'may-count' : undefined;
}

function countOf({ misses, getMisses }: Snapshot): JavaCall | undefined {
  return misses ?? getMisses;
}

export function isIn({ word }: ClassGame, { letter }: Turn): boolean {
  return word.toLowerCase().includes(letter);
}

function findRevealFault(game: ClassGame, { letter, call, before, after }: Turn): Fault | undefined {
  const [was, now] = [asText(before.progress?.value), asText(after.progress?.value)];
  if (!after.progress || was === undefined || now === undefined) return undefined;
  const right = [...was]
    .map((shown, at) => (game.word[at]?.toLowerCase() === letter ? game.word[at] : shown))
    .join('');
  if (now.toLowerCase() === right.toLowerCase()) return undefined;
  const places = [...game.word.toLowerCase()].flatMap((each, at) => (each === letter ? [at] : []));
  const missed = places.filter((at) => now[at]?.toLowerCase() !== letter);
  return {
    message: `${nameOf(call.member)} does not reveal the letter in each of its places, and nothing else.`,
    hint: explainReveal(places, missed, game.word.length),
    steps: game.stepsTo(after.progress),
    note: `should be ${formatValue(right)}`,
  };
}

function explainReveal(
  places: readonly number[],
  missed: readonly number[],
  length: number,
): string | undefined {
  if (missed.length === 0) return 'A guess changes places that do not hold its letter.';
  if (missed.join() === '0') return 'The loop may start at 1, and skip the first letter.';
  if (places.length > 1 && missed.join() === places.slice(1).join())
    return 'Only the first occurrence is revealed: the loop stops at a match, or indexOf is used once.';
  return missed.join() === String(length - 1) ? 'The loop may stop before the last letter.' : undefined;
}

function findCountFault(game: ClassGame, turn: Turn): Fault | undefined {
  const count = countOf(turn.after);
  const added = addedBy(turn);
  const right = isIn(game, turn) ? 0 : 1;
  if (!count || added === undefined || added === right) return undefined;
  const isPerLetter = added > 1 && added >= game.word.length - 3;
  return {
    message: `A ${right === 0 ? 'hit' : 'miss'} adds ${added} to the count of misses, and should add ${right}.`,
    hint: isPerLetter
      ? 'The count goes up inside the loop, once for each letter that does not match.'
      : undefined,
    steps: game.stepsTo(count),
    note: `should be ${Number(count.value) - added + right}`,
  };
}

function addedBy({ before, after }: Turn): number | undefined {
  const [was, now] = [countOf(before)?.value, countOf(after)?.value];
  return typeof was === 'number' && typeof now === 'number' ? now - was : undefined;
}

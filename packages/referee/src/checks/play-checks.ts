// The checks that every game of chance has.

import { type Line, type PlaySpec, TALLY_SLOTS } from '@gamemark/engine';
import type { Check } from './rubric.ts';
import type { Settings } from './settings.ts';

/** By id. A check that the assignment's rules do not call for is false. */
type LogicChecks = Record<string, Omit<Check, 'id' | 'group'> | false | null>;

/** A game's `own` checks among the common ones, in the order in which a student should fix them. */
export function playChecks(assignment: Settings & PlaySpec, own: LogicChecks): Check[] {
  const { goodbye } = assignment.lines;
  const hasTally = !!goodbye?.stated && TALLY_SLOTS.some((slot) => goodbye.text.includes(`{${slot}}`));
  const logic: LogicChecks = {
    runs: { title: 'The program plays without crashing or hanging' },
    ...own,
    tally: hasTally && { title: 'The games are tallied correctly', blocks: 'nothing', needsLaterGames: true },
    'hides-secret': { title: 'The secret is not printed during the game', ...EXTRA, isAdvice: true },
  };
  return [
    ...Object.entries(logic).flatMap(([id, check]): Check[] =>
      check ? [{ id, group: 'logic', ...check }] : [],
    ),
    ...wordingChecks(assignment),
  ];
}

/** For something that a program may show beside the game itself. */
export const EXTRA = { isOptional: true, blocks: 'nothing' } as const;
export const OF_DRAWS = { testsDraws: true, needsLaterGames: true };

export function replayCheck({ replay }: PlaySpec): LogicChecks[string] {
  const title = replay?.automatic ? 'A new game starts after each one' : 'The player can play again, or stop';
  return replay && { title, blocks: 'later-games' };
}

export function wordingId(line: string): string {
  return `wording-${line}`;
}

function wordingChecks({ lines, points }: Settings & PlaySpec): Check[] {
  const stated = Object.entries(lines).filter((entry): entry is [string, Line] => !!entry[1]?.stated);
  const sharing = stated.map(([line]) => wordingId(line)).filter((id) => points[id] === undefined);
  return stated.map(([line, { text }]) => {
    const id = wordingId(line);
    return {
      id,
      group: 'wording',
      title: `Says "${text.trim().replaceAll('\n', ' ')}"`,
      points: points[id] ?? shareOf(points.wording ?? 0, sharing.length, sharing.indexOf(id)),
    };
  });
}

/** Whole points where there are enough to go round, else hundredths; the shares add up exactly. */
function shareOf(total: number, shares: number, index: number): number {
  const unitsPerPoint = Number.isInteger(total) && total >= shares ? 1 : 100;
  const units = Math.round(total * unitsPerPoint);
  return (Math.floor(units / shares) + (index < units % shares ? 1 : 0)) / unitsPerPoint;
}

import { InputError } from '@gamemark/engine';
import type { Identity } from '../../intake/student.ts';
import type { Lateness } from './late-penalty.ts';

const DUE = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d))?$/;
const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];

/** The first late moment, on the same clock as the times in a download's names. */
export function deadlineOf(due: string | undefined, identities: readonly Identity[]): number | undefined {
  if (due === undefined) return undefined;
  const [, day, clock = '23:59'] = DUE.exec(due.trim()) ?? [];
  const time = new Date(`${day}T${clock}Z`);
  if (!day || !time.toJSON()?.startsWith(day))
    throw new InputError(`--due must look like "2026-09-20 23:59", but is "${due}".`);
  if (identities.some(({ layout, time }) => layout === 'brightspace' && time === undefined))
    throw new InputError(
      'The dates in this Brightspace download could not be read, so --due cannot tell who was late. Fill in "days late" instead.',
    );
  if (identities.every((identity) => identity.time === undefined))
    throw new InputError(
      '--due needs a Blackboard or Brightspace download, as only those tell when each student handed in. Fill in "days late" instead.',
    );
  return time.getTime() + MINUTE_MS;
}

export function latenessOf({ time, isLate }: Identity, deadline: number | undefined): Lateness {
  if (time !== undefined && deadline !== undefined)
    return Math.max(0, Math.floor((time - deadline) / DAY_MS) + 1);
  return isLate ? 'late' : 0;
}

import type { Assignment } from '../assignment.ts';
import { JAVA_BEHAVIOURS } from '../java-settings.ts';
import { type Mistake, suggest } from './mistake.ts';

/** Finds behaviours that belong to another game, and so could never be tested. */
export function checkJava({ game, java }: Assignment): Mistake[] {
  const known: readonly string[] = game === 'dialogues' ? [] : JAVA_BEHAVIOURS[game];
  return (['requirements', 'advice'] as const).flatMap((list) =>
    Object.entries(java[list]).flatMap(([id, { behaviour }]) => {
      if (!behaviour || known.includes(behaviour)) return [];
      const message = `The behaviour "${behaviour}" belongs to another game. ${suggest(behaviour, known)}`;
      return [{ path: ['java', list, id, 'behaviour'], message }];
    }),
  );
}

import { type Assignment, gameOf } from '@gamemark/games';
import { LANGUAGE_NAMES, LANGUAGES } from '@gamemark/runner/program';
import { stringify } from 'yaml';
import { FORMAT } from './file/schema.ts';

/** One file that needs no other, and loads as the same assignment. */
export function formatAssignment(assignment: Assignment): string {
  const { samples, ...settings } = assignment;
  const listed = samples.map(({ secret, ...sample }) => ({ ...sample, secret: secret ?? undefined }));
  const data = { format: FORMAT, ...settings, ...(!gameOf(assignment).markedList && { samples: listed }) };
  return stringify(data, { aliasDuplicateObjects: false, lineWidth: 0 });
}

/** What students may see: no hidden dialogue, nor its points. */
export function publicPartOf(assignment: Assignment): Assignment {
  return gameOf(assignment).withHidden?.(assignment, 'removed') ?? assignment;
}

export function languagesOf({ languages }: Assignment): string {
  if (languages.length === LANGUAGES.length) return 'any';
  const names = languages.map((id) => LANGUAGE_NAMES[id]);
  // The first use of a list format is slow.
  return names.length > 1 ? new Intl.ListFormat('en', { type: 'disjunction' }).format(names) : names.join();
}

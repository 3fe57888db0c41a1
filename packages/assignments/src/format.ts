import { stringify } from 'yaml';
import type { Assignment } from './assignment.ts';
import { FORMAT } from './file/schema.ts';

/** One file that needs no other, and loads as the same assignment. */
export function formatAssignment(assignment: Assignment): string {
  const { samples, ...settings } = assignment;
  const listed = samples.map(({ secret, ...sample }) => ({ ...sample, secret: secret ?? undefined }));
  const data = { format: FORMAT, ...settings, ...(assignment.game !== 'dialogues' && { samples: listed }) };
  return stringify(data, { aliasDuplicateObjects: false, lineWidth: 0 });
}

/** What students may see: no hidden dialogue, nor its points. */
export function publicPartOf(assignment: Assignment): Assignment {
  if (assignment.game !== 'dialogues') return assignment;
  const hiddenIds = assignment.dialogues.filter(({ hidden }) => hidden).map(({ id }) => id);
  return {
    ...assignment,
    dialogues: assignment.dialogues.filter(({ hidden }) => !hidden),
    remove: assignment.remove?.filter((id) => !hiddenIds.includes(id)),
    points: Object.fromEntries(Object.entries(assignment.points).filter(([id]) => !hiddenIds.includes(id))),
  };
}

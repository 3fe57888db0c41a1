import type { Game } from '../common/game.ts';
import type { DialoguesAssignment } from './assignment/spec.ts';

/** Any program without a secret: each check is a dialogue that it must follow. */
export const dialogues: Game<DialoguesAssignment> = {
  checks: (assignment) =>
    assignment.dialogues.map(({ id, title, hidden }) => ({ id, group: 'logic', title, hidden })),
  programHints: (assignment) => ({
    prompts: [],
    samples: assignment.samples.map(({ text }) => text),
    entryHints: [assignment.name],
    // A dialogue may expect this year's number, as one that works out an age does.
    clockYear: new Date().getUTCFullYear(),
    mayReadNothing: !assignment.dialogues.some(({ text }) => text.includes('[[')),
  }),
  markedList: 'dialogues',
  withHidden,
  loadSettings: async () => (await import('./assignment/settings.ts')).settings,
  loadReferee: () => import('./referee/referee.ts'),
  loadSample: () => import('./sample.ts'),
};

function withHidden(assignment: DialoguesAssignment, treatment: 'removed' | 'shown'): DialoguesAssignment {
  const { dialogues: all, remove, points } = assignment;
  if (treatment === 'shown')
    return { ...assignment, dialogues: all.map((each) => ({ ...each, hidden: false })) };
  const hiddenIds = all.filter(({ hidden }) => hidden).map(({ id }) => id);
  return {
    ...assignment,
    dialogues: all.filter(({ hidden }) => !hidden),
    remove: remove?.filter((id) => !hiddenIds.includes(id)),
    points: Object.fromEntries(Object.entries(points).filter(([id]) => !hiddenIds.includes(id))),
  };
}

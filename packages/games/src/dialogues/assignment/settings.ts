import { parse } from 'node:path';
import type { Settings } from '@gamemark/referee';
import * as z from 'zod';
import type { Data } from '../../common/data.ts';
import { dialogueText } from '../../common/dialogue-text.ts';
import type { GameSettings, Resolving } from '../../common/game-settings.ts';
import { idFrom } from '../../common/id-from.ts';
import { checkId, DIALOGUE_SOURCE, filled, flag, pointsValue } from '../../common/schema-parts.ts';
import type { DialoguesAssignment, MarkedDialogue } from './spec.ts';

const DIALOGUE_POINTS = 10;

const shape = {
  dialogues: z
    .array(
      z.strictObject({
        ...DIALOGUE_SOURCE,
        id: checkId.optional(),
        title: filled.optional(),
        points: pointsValue.optional(),
        exitCode: z
          .literal('any')
          .or(z.int().min(0).max(255))
          .default(0)
          .describe('With "any", the program need not end where the dialogue does.'),
        hidden: flag.default(false).describe('Students learn only whether it passed.'),
      }),
    )
    .default([]),
};

const STARTER = `
languages: any    # or some of [java, python, c, cpp, javascript]
strictness: text  # words: only the words count; text: case and punctuation too; exact: white space too

# Each dialogue is a text file with the typed input marked [[like this]].
# Parts that vary are placeholders: {{word}}, {{number}}, {{any}} within a line,
# {{...}} for any lines, and {{98.6 +- 0.1}} for a number with a tolerance.
# An entry may also have a title, an exitCode, and "hidden: true" to keep it from students.
# "gamemark record" adds entries to this list. Delete the example when you have your own.
dialogues:
  - { file: dialogues/example.txt, points: 10 }
`;

const EXAMPLE = `What is your name? [[Student One]]
Hello, Student One!
`;

export const settings: GameSettings<DialoguesAssignment> = {
  shape,
  resolve,
  starter: { yaml: STARTER, files: { 'dialogues/example.txt': EXAMPLE } },
};

async function resolve(data: Data, { mistakes }: Resolving): Promise<Data> {
  const file = data as { dialogues: z.infer<typeof shape.dialogues>; points: Settings['points'] };
  const dialogues: MarkedDialogue[] = [];
  const points = { ...file.points };
  let hiddenCount = 0;
  for (const [index, entry] of file.dialogues.entries()) {
    const { exitCode, hidden } = entry;
    const stem = entry.file ? parse(entry.file).name : `dialogue-${index + 1}`;
    // Even the name of a hidden dialogue could tell what it tries.
    const id = hidden ? `hidden-${++hiddenCount}` : (entry.id ?? idFrom(stem));
    const title = hidden
      ? `Hidden dialogue ${hiddenCount}`
      : (entry.title ?? `Follows the dialogue "${entry.id ?? stem}"`);
    dialogues.push({
      id,
      title,
      text: await dialogueText(entry, ['dialogues', index], mistakes),
      exitCode,
      hidden,
    });
    points[id] ??= entry.points ?? DIALOGUE_POINTS;
  }
  const samples = dialogues
    .filter(({ hidden }) => !hidden)
    .map(({ id, text }) => ({ name: id, text, secret: null }));
  return { dialogues, samples, points };
}

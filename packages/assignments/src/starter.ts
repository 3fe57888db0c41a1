import { readFile } from 'node:fs/promises';
import { InputError, type PlaySpec } from '@gamemark/engine';
import { type Assignment, type Data, GAMES, gameOf, productPath, suggest } from '@gamemark/games';
import type { Settings } from '@gamemark/referee';
import { omit } from 'es-toolkit';
import { stringify } from 'yaml';
import { builtInNames } from './built-ins.ts';
import { FORMAT } from './file/schema.ts';
import { loadAssignment } from './load.ts';

const SCHEMA = 'assignment.schema.json';

const HEAD = `# yaml-language-server: $schema=${SCHEMA}
format: ${FORMAT}
title: My assignment
`;

/** The files of a new assignment by their paths, the assignment file first. `from` is a built-in, or a game without one. */
export async function starterFiles(from: string): Promise<Record<string, string>> {
  const schema = { [SCHEMA]: await readFile(productPath('fixtures', 'assignments', SCHEMA), 'utf8') };
  if (builtInNames().includes(from))
    return { 'assignment.yaml': await extending(await loadAssignment(from)), ...schema };
  const kinds = builtInNames();
  for (const [name, game] of Object.entries(GAMES)) {
    const { starter } = await game.loadSettings();
    if (starter && name === from)
      return { 'assignment.yaml': HEAD + starter.yaml, ...starter.files, ...schema };
    if (starter) kinds.push(name);
  }
  throw new InputError(`Cannot start from "${from}". ${suggest(from, kinds)}`);
}

async function extending(builtIn: Assignment): Promise<string> {
  const base = builtIn as Settings as Settings & PlaySpec & { rules: Data; notation?: Data };
  const { name, languages, strictness, notation, replay, points, limits } = base;
  const stated = Object.entries(base.lines).filter(([, line]) => line?.stated);
  const lines = Object.fromEntries(stated.map(([id, line]) => [id, line?.text]));
  const rules = omit(base.rules, (await gameOf(builtIn).loadSettings()).unofferedRules ?? []);
  const sections: [string, object][] = [
    ['"any" allows all five. Without Java, no classes are checked.', { languages }],
    ['words: only the words count; text: case and punctuation too; exact: white space too.', { strictness }],
    ['A rule that you set is marked, even one that the built-in leaves to the student.', { rules }],
    ['How guesses and answers are written.', { notation }],
    ['What the program must print. A line that ends in a space is a prompt; null removes a line.', { lines }],
    ['What is typed to play again and to stop, or false.', { replay: replay ?? false }],
    [
      'What the program asks before the first game.',
      { questions: [{ ask: 'Your name? ', answer: 'Student One' }] },
    ],
    [
      'Files that must be handed in, or [] for none.',
      { files: Object.keys(base.files).length > 0 ? base.files : ['*.pdf'] },
    ],
    ['"gamemark list" shows the checks. The stated lines share "wording".', { points }],
    ['What a program may use.', { limits }],
  ];
  const commented = sections.map(([comment, settings]) => {
    const yaml = stringify(settings, { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true });
    return `\n## ${comment}\n${yaml.replace(/^(?=.)/gm, '# ')}`;
  });
  return `${HEAD}extends: ${name}

## Remove the "# " from what you want to change. The rest stays as in ${name}.
${commented.join('')}`;
}

import { readFile } from 'node:fs/promises';
import { InputError, type Line } from '@gamemark/engine';
import { stringify } from 'yaml';
import type { HangmanAssignment, MastermindAssignment } from './assignment.ts';
import { builtInNames } from './built-ins.ts';
import { suggest } from './file/mistake.ts';
import { FORMAT } from './file/schema.ts';
import { loadAssignment } from './load.ts';
import { productPath } from './product-path.ts';

const SCHEMA = 'assignment.schema.json';

const HEAD = `# yaml-language-server: $schema=${SCHEMA}
format: ${FORMAT}
title: My assignment
`;

const DIALOGUES = `${HEAD}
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

/** The files of a new assignment by their paths, the assignment file first. `from` is a built-in, or `dialogues`. */
export async function starterFiles(from: string): Promise<Record<string, string>> {
  const kinds = [...builtInNames(), 'dialogues'];
  if (!kinds.includes(from)) throw new InputError(`Cannot start from "${from}". ${suggest(from, kinds)}`);
  const schema = { [SCHEMA]: await readFile(productPath('fixtures', 'assignments', SCHEMA), 'utf8') };
  if (from === 'dialogues')
    return { 'assignment.yaml': DIALOGUES, 'dialogues/example.txt': EXAMPLE, ...schema };
  const base = (await loadAssignment(from)) as MastermindAssignment | HangmanAssignment;
  return { 'assignment.yaml': gameStarter(base), ...schema };
}

function gameStarter(base: MastermindAssignment | HangmanAssignment): string {
  const { name, languages, strictness, notation, replay, points, limits } = base;
  const stated = Object.entries<Line>(base.lines).filter((entry) => entry[1].stated);
  const lines = Object.fromEntries(stated.map(([id, { text }]) => [id, text]));
  const { colorRange: _, ...rules } = { colorRange: null, ...base.rules };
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

import type { Assignment } from './assignment.ts';
import { section } from './file/data.ts';
import { readLayer } from './file/layer.ts';
import { assignmentFile } from './find.ts';
import { rubricOf } from './rubric.ts';

/** These only shape the game that `gamemark-play` plays. */
const UNMARKED = ['digitsInWords', 'properNouns'];

/** The rules that are marked although this file does not set them, each as it would be written there. */
export async function inheritedRules(nameOrPath: string, assignment: Assignment): Promise<string[]> {
  const { data } = await readLayer(assignmentFile(nameOrPath));
  if (assignment.game === 'dialogues' || !('extends' in data || 'extend' in data)) return [];
  const open: readonly string[] = assignment.game === 'hangman' ? assignment.open : [];
  const ownRules = section(data, 'rules');
  const rules = Object.entries(assignment.rules)
    .filter(([key]) => !(key in ownRules) && !open.includes(key) && !UNMARKED.includes(key))
    .map(([key, value]) => [`rules.${key}`, value]);
  const { replay } = assignment;
  const marksList = rubricOf(assignment).some(({ id }) => id === 'word-list');
  const others = Object.entries({
    replay,
    wordList: assignment.game === 'hangman' && marksList ? assignment.wordList : null,
  });
  return [...rules, ...others.filter(([key]) => !(key in data))]
    .filter(([, value]) => value !== null && value !== 'none')
    .map(([key, value]) => `${key}: ${JSON.stringify(value).replaceAll('"', '').replace(/[:,]/g, '$& ')}`);
}

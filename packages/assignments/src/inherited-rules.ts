import { type Assignment, type Data, gameOf, section } from '@gamemark/games';
import { readLayer } from './file/layer.ts';
import { assignmentFile } from './find.ts';

/** The rules that are marked although this file does not set them, each as it would be written there. */
export async function inheritedRules(nameOrPath: string, assignment: Assignment): Promise<string[]> {
  const { data } = await readLayer(assignmentFile(nameOrPath));
  if (!('extends' in data || 'extend' in data)) return [];
  const { rules = {}, ...others } = (await gameOf(assignment).loadSettings()).marked?.(assignment) ?? {};
  const inheritedIn = (marked: Data, own: Data): [string, unknown][] =>
    Object.entries(marked).filter(([key]) => !(key in own));
  return [
    ...inheritedIn(rules as Data, section(data, 'rules')).map(([key, value]) => [`rules.${key}`, value]),
    ...inheritedIn(others, data),
  ]
    .filter(([, value]) => value !== null && value !== 'none')
    .map(([key, value]) => `${key}: ${JSON.stringify(value).replaceAll('"', '').replace(/[:,]/g, '$& ')}`);
}

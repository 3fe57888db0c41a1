import { languagesOf } from '@gamemark/assignments';
import { type Assignment, rubricOf } from '@gamemark/games';
import type { Group, RubricItem } from '@gamemark/referee';
import { columns, paragraphs, type TerminalOptions, textStyle } from '@gamemark/terminal/layout';
import { count, plainLine } from '@gamemark/terminal/safe-text';
import { totalOf } from '../../marking/score/score.ts';

const GROUPS: Record<Group | 'manual', string> = {
  build: 'Build',
  logic: 'Logic',
  wording: 'Wording',
  structure: 'Structure',
  'hand-in': 'Hand-in',
  manual: 'Marked by a person',
};

export const INHERITED = 'These rules are inherited, and are marked too:';

type Item = Omit<RubricItem, 'group'> & { group: keyof typeof GROUPS };

export function assignmentsText(assignments: readonly Assignment[], options: TerminalOptions): string {
  const header = ['Assignment', 'Points', 'Language', 'Title'].map(textStyle(options).bold);
  const rows = assignments.map((each) => [
    each.name,
    `${sumOf(itemsOf(each))}`,
    languagesOf(each),
    each.title,
  ]);
  return paragraphs([
    columns([header, ...rows], [1]),
    ['Run "gamemark list NAME" to see how one is marked.'],
  ]);
}

export function rubricText(
  assignment: Assignment,
  options: TerminalOptions,
  inherited: readonly string[] = [],
): string {
  const style = textStyle(options);
  const items = itemsOf(assignment);
  const rows = Object.entries(GROUPS).flatMap(([group, heading]) => {
    const members = items.filter((item) => item.group === group);
    if (members.length === 0) return [];
    const lines = members.map(({ id, title, points, hidden }) => [
      `  ${plainLine(id)}`,
      `${points}`,
      plainLine(title) + (hidden ? ' (hidden)' : ''),
    ]);
    return [[], [heading, `${sumOf(members)}`].map(style.bold), ...lines];
  });
  const total = count(sumOf(items), 'point');
  return paragraphs([
    [
      style.bold(plainLine(assignment.title)),
      `${total}. Language: ${languagesOf(assignment)}.`,
      ...columns(rows, [1]),
    ],
    inherited.length > 0 ? [style.bold(INHERITED), ...inherited.map((rule) => `  ${plainLine(rule)}`)] : [],
  ]);
}

function itemsOf(assignment: Assignment): Item[] {
  const manual = Object.entries(assignment.manual).map(
    ([id, item]): Item => ({ id, group: 'manual', ...item }),
  );
  return [...rubricOf(assignment), ...manual];
}

function sumOf(items: readonly Item[]): number {
  return totalOf(items.map(({ points }) => points));
}

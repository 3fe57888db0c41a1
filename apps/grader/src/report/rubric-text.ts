import { type Assignment, type Group, LANGUAGES, type LanguageId, rubricOf } from '@gamemark/assignments';
import { totalOf } from '../score/score.ts';
import { count, plainLine } from './plain-text.ts';
import { columns, paragraphs, penFor, type TerminalOptions } from './terminal.ts';

const GROUPS: Record<Group | 'manual', string> = {
  build: 'Build',
  logic: 'Logic',
  wording: 'Wording',
  structure: 'Structure',
  'hand-in': 'Hand-in',
  manual: 'Marked by a person',
};

export const INHERITED = 'These rules are inherited, and are marked too:';

export const LANGUAGE_NAMES: Record<LanguageId, string> = {
  java: 'Java',
  python: 'Python',
  c: 'C',
  cpp: 'C++',
  javascript: 'JavaScript',
};

interface Item {
  id: string;
  group: keyof typeof GROUPS;
  title: string;
  points: number;
  hidden?: boolean;
}

export function assignmentsText(assignments: readonly Assignment[], options: TerminalOptions): string {
  const header = ['Assignment', 'Points', 'Language', 'Title'].map(penFor(options).bold);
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
  const pen = penFor(options);
  const items = itemsOf(assignment);
  const rows = Object.entries(GROUPS).flatMap(([group, heading]) => {
    const members = items.filter((item) => item.group === group);
    if (members.length === 0) return [];
    const lines = members.map(({ id, title, points, hidden }) => [
      `  ${plainLine(id)}`,
      `${points}`,
      plainLine(title) + (hidden ? ' (hidden)' : ''),
    ]);
    return [[], [heading, `${sumOf(members)}`].map(pen.bold), ...lines];
  });
  const total = count(sumOf(items), 'point');
  return paragraphs([
    [
      pen.bold(plainLine(assignment.title)),
      `${total}. Language: ${languagesOf(assignment)}.`,
      ...columns(rows, [1]),
    ],
    inherited.length > 0 ? [pen.bold(INHERITED), ...inherited.map((rule) => `  ${plainLine(rule)}`)] : [],
  ]);
}

export function languagesOf({ languages }: Assignment): string {
  if (languages.length === LANGUAGES.length) return 'any';
  return new Intl.ListFormat('en', { type: 'disjunction' }).format(languages.map((id) => LANGUAGE_NAMES[id]));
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

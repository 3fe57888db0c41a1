import { markdownTable } from 'markdown-table';
import type { Result } from '../score/result.ts';
import { explanationText } from './explanation-text.ts';
import { blockedSentence, outlineOf, type Problem, pointsOf, STATUSES } from './outline.ts';
import { plainLine } from './plain-text.ts';
import { entrySentence, type Remarks, reasonsOf, remarksOf, scoreOf } from './standing.ts';
import { indent, paragraphs, penFor, wrap } from './terminal.ts';

/** For a GitHub job summary. Whatever may hold a student's text is a code block, where nothing is markup. */
export function summaryMarkdown(result: Result, title: string): string {
  const rows = result.checks.map((check) => [
    `${STATUSES[check.status].mark} ${STATUSES[check.status].label}`,
    escaped(check.title),
    pointsOf(check),
  ]);
  return paragraphs([
    [`## ${escaped(title)}: ${scoreOf(result)}`],
    result.entry ? codeBlock([entrySentence(result)]) : [],
    ...remarkBlocks(reasonsOf(result)),
    ...outlineOf(result).problems.flatMap(problemBlocks),
    ['### All checks'],
    [markdownTable([['Result', 'Check', 'Points'], ...rows], { align: ['l', 'l', 'r'] })],
    ...remarksOf(result).flatMap(remarkBlocks),
  ]);
}

function problemBlocks({ check, blocked }: Problem): string[][] {
  const points = pointsOf(check);
  return [
    [`### ${STATUSES[check.status].mark} ${escaped(check.title)}${points && ` (${points})`}`],
    codeBlock(explanationText(check, penFor({}))),
    blocked.length > 0 ? [`${blockedSentence(blocked)}.`] : [],
  ];
}

function remarkBlocks({ title, items }: Remarks): string[][] {
  const lines = items.flatMap((item) => wrap(`• ${item}`, penFor({}).width));
  return lines.length > 0 ? [[`### ${title}`], codeBlock(lines)] : [];
}

/** Indented, as no text can close such a block the way that it could a fence. */
function codeBlock(lines: readonly string[]): string[] {
  return indent(lines, 4);
}

function escaped(text: string): string {
  return plainLine(text).replace(/[\\`*_[\]<>|&~#$@]/g, '\\$&');
}

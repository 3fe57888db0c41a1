import { indent, paragraphs, textStyle, wrap } from '@gamemark/terminal/layout';
import { markdownText } from '@gamemark/terminal/safe-text';
import { markdownTable } from 'markdown-table';
import type { Notice, Result } from '../../store/result.ts';
import { explanationText } from './explanation-text.ts';
import { blockedSentence, outlineOf, type Problem, pointsOf, STATUSES } from './outline.ts';
import { entrySentence, reasonsOf, remarksOf, scoreOf } from './standing.ts';

/** For a GitHub job summary. Whatever may hold a student's text is a code block, where nothing is markup. */
export function summaryMarkdown(result: Result, title: string): string {
  const rows = result.checks.map((check) => [
    `${STATUSES[check.status].mark} ${STATUSES[check.status].label}`,
    markdownText(check.title),
    pointsOf(check),
  ]);
  return paragraphs([
    [`## ${markdownText(title)}: ${scoreOf(result)}`],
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
    [`### ${STATUSES[check.status].mark} ${markdownText(check.title)}${points && ` (${points})`}`],
    codeBlock(explanationText(check, textStyle({}))),
    blocked.length > 0 ? [`${blockedSentence(blocked)}.`] : [],
  ];
}

function remarkBlocks({ title, items }: Notice): string[][] {
  const lines = items.flatMap((item) => wrap(`• ${item}`, textStyle({}).width));
  return lines.length > 0 ? [[`### ${title}`], codeBlock(lines)] : [];
}

/** Indented, as no text can close such a block the way that it could a fence. */
function codeBlock(lines: readonly string[]): string[] {
  return indent(lines, 4);
}

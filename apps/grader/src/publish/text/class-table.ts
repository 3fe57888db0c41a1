import { columns, paragraphs, type TerminalOptions, textStyle } from '@gamemark/terminal/layout';
import { count } from '@gamemark/terminal/safe-text';
import type { Result } from '../../store/result.ts';
import { averagesOf } from './class-summary.ts';
import { gistOf, nameOf, type Standing, scoreOf, standingOf } from './standing.ts';

const LONGEST_NAME = 40;
const LONGEST_GIST = 70;

/** The class at a glance, a student to a line. */
export function classTable(results: readonly Result[], options: TerminalOptions = {}): string {
  const style = textStyle(options);
  const paints = { graded: String, review: style.yellow, error: style.red, excused: style.dim };
  const rows = results.map((result) => [
    shortened(nameOf(result), LONGEST_NAME),
    scoreOf(result),
    paints[standingOf(result)](standingOf(result)),
    shortened(gistOf(result), LONGEST_GIST),
  ]);
  const header = ['Student', 'Score', 'Status', 'Problems'].map(style.bold);
  return paragraphs([columns([header, ...rows], [1]), [tally(results)]]);
}

function tally(results: readonly Result[]): string {
  const having = (wanted: Standing): number =>
    results.filter((result) => standingOf(result) === wanted).length;
  const averages = averagesOf(results);
  const parts = [
    `${having('graded')} graded${averages ? ` (median ${Math.round(averages.median)}%)` : ''}`,
    having('review') > 0 && `${having('review')} held for review`,
    having('error') > 0 && `${having('error')} that Gamemark failed to grade`,
    having('excused') > 0 && `${having('excused')} excused`,
  ];
  return `${count(results.length, 'submission')}: ${parts.filter(Boolean).join(', ')}.`;
}

function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

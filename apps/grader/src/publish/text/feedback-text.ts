import type { TerminalOptions, TextStyle } from '@gamemark/terminal/layout';
import { indent, paragraphs, spread, textStyle, wrap } from '@gamemark/terminal/layout';
import { count, plainLine, plainText } from '@gamemark/terminal/safe-text';
import type { CheckResult, Notice, Result } from '../../store/result.ts';
import { explanationText, placeOf, wordingText } from './explanation-text.ts';
import { blockedSentence, type Outline, outlineOf, type Problem, pointsOf, STATUSES } from './outline.ts';
import { entrySentence, nameOf, reasonsOf, remarksOf, scoreOf } from './standing.ts';

export interface FeedbackOptions extends TerminalOptions {
  /** The assignment's title; by default its name. */
  title?: string;
  /** Explains the first problem only, and sums up the rest. */
  brief?: boolean;
}

const DEPTH = 4;

/** A student's feedback. Unless it is brief, every failure comes with its evidence. */
export function feedbackText(result: Result, options: FeedbackOptions = {}): string {
  const style = textStyle(options);
  const outline = outlineOf(result);
  return paragraphs([
    [
      style.bold(`${plainLine(options.title ?? result.assignment)}: ${nameOf(result)}`),
      ...(result.entry ? [style.dim(entrySentence(result))] : []),
    ],
    ...(options.brief ? briefChecks(outline, style) : fullChecks(outline, style)),
    ...[...remarksOf(result), reasonsOf(options.brief ? withoutRepeats(result) : result)].map((remarks) =>
      listed(remarks, style),
    ),
    scoreLine(result, style),
  ]);
}

/** Leaves out the reasons for a hold that a problem has just given. */
function withoutRepeats(result: Result): Result {
  const told = outlineOf(result).problems.map(({ check }) => check.message);
  return { ...result, reasons: result.reasons.filter((reason) => !told.includes(reason)) };
}

function briefChecks({ problems, passed, notApplicable }: Outline, style: TextStyle): string[][] {
  const [first, ...rest] = problems;
  const passes = `${problems.length === 0 && passed.length > 1 ? 'All ' : ''}${count(passed.length, 'check')} passed.`;
  return [
    first
      ? [
          style.bold(first.check.status === 'fail' ? 'Fix this first' : 'Look at this first'),
          ...explained(first, style, false),
        ]
      : [],
    rest.length > 0 ? [style.bold('Then'), ...rest.flatMap((problem) => mentioned(problem, style))] : [],
    [...(passed.length > 0 ? [`${style.green('✓')} ${passes}`] : []), ...inapplicable(notApplicable, style)],
  ];
}

function fullChecks({ problems, passed, notApplicable }: Outline, style: TextStyle): string[][] {
  return [
    ...problems.map((problem) => explained(problem, style, true)),
    [...passed.flatMap((check) => heading(check, style)), ...inapplicable(notApplicable, style)],
  ];
}

function explained({ check, blocked }: Problem, style: TextStyle, listsBlocked: boolean): string[] {
  const inner = { ...style, width: style.width - DEPTH };
  const lines = explanationText(check, inner);
  if (blocked.length > 0)
    lines.push(...wrap(blockedSentence(blocked) + (listsBlocked ? ':' : '.'), inner.width));
  if (listsBlocked) lines.push(...blocked.flatMap((each) => heading(each, inner)));
  return [...heading(check, style), ...indent(lines, DEPTH)];
}

function mentioned({ check, blocked }: Problem, style: TextStyle): string[] {
  const { location, wording } = check.evidence ?? {};
  const gist = wording
    ? wordingText(wording, style)
    : wrap(plainText(check.message), style.width - DEPTH).slice(0, 3);
  const facts = [
    location && `At ${placeOf(location)}.`,
    blocked.length > 0 && `Blocks ${count(blocked.length, 'more check')}.`,
    `For details, add --only ${plainLine(check.id)}`,
  ];
  return [...heading(check, style), ...indent([...gist, style.dim(facts.filter(Boolean).join(' '))], DEPTH)];
}

function heading(check: CheckResult, style: TextStyle): string[] {
  const { status } = check;
  const paint = { pass: style.green, fail: style.red }[status as string] ?? style.yellow;
  const [first = '', ...more] = wrap(plainLine(check.title), style.width - 12);
  return [
    spread(`${paint(STATUSES[status].mark)} ${first}`, pointsOf(check), style.width),
    ...indent(more, 2),
  ];
}

/** Checks that do not apply for one reason share a line. */
function inapplicable(checks: readonly CheckResult[], style: TextStyle): string[] {
  return [...new Set(checks.map(({ message }) => message))].flatMap((message) => {
    const same = checks.filter((check) => check.message === message);
    const subject = same.length === 1 ? same[0]?.title : count(same.length, 'check');
    return bullet(
      STATUSES['not-applicable'].mark,
      plainText(`Not counted: ${subject}. ${message}`),
      style,
    ).map(style.dim);
  });
}

function listed({ title, items }: Notice, style: TextStyle): string[] {
  return items.length > 0 ? [style.bold(title), ...items.flatMap((item) => bullet('•', item, style))] : [];
}

function bullet(mark: string, text: string, style: TextStyle): string[] {
  const [first, ...more] = wrap(text, style.width - 2);
  return [`${mark} ${first}`, ...indent(more, 2)];
}

function scoreLine(result: Result, style: TextStyle): string[] {
  if (result.excused) return ['You are excused from this assignment, so there is no score.'];
  if (result.status === 'error') return ['There is no score. The fault is not in your program.'];
  return [style.bold(`${result.status === 'review' ? 'Score so far' : 'Score'}: ${scoreOf(result)}`)];
}

import type { CheckResult, Result } from '../score/result.ts';
import { explanationText, placeOf, wordingText } from './explanation-text.ts';
import { blockedSentence, type Outline, outlineOf, type Problem, pointsOf, STATUSES } from './outline.ts';
import { count, plainLine, plainText } from './plain-text.ts';
import { entrySentence, nameOf, type Remarks, reasonsOf, remarksOf, scoreOf } from './standing.ts';
import { indent, type Pen, paragraphs, penFor, spread, type TerminalOptions, wrap } from './terminal.ts';

export interface FeedbackOptions extends TerminalOptions {
  /** The assignment's title; by default its name. */
  title?: string;
  /** Explains the first problem only, and sums up the rest. */
  brief?: boolean;
}

const DEPTH = 4;

/** A student's feedback. Unless it is brief, every failure comes with its evidence. */
export function feedbackText(result: Result, options: FeedbackOptions = {}): string {
  const pen = penFor(options);
  const outline = outlineOf(result);
  return paragraphs([
    [
      pen.bold(`${plainLine(options.title ?? result.assignment)}: ${nameOf(result)}`),
      ...(result.entry ? [pen.dim(entrySentence(result))] : []),
    ],
    ...(options.brief ? briefChecks(outline, pen) : fullChecks(outline, pen)),
    ...[...remarksOf(result), reasonsOf(options.brief ? withoutRepeats(result) : result)].map((remarks) =>
      listed(remarks, pen),
    ),
    scoreLine(result, pen),
  ]);
}

/** Leaves out the reasons for a hold that a problem has just given. */
function withoutRepeats(result: Result): Result {
  const told = outlineOf(result).problems.map(({ check }) => check.message);
  return { ...result, reasons: result.reasons.filter((reason) => !told.includes(reason)) };
}

function briefChecks({ problems, passed, notApplicable }: Outline, pen: Pen): string[][] {
  const [first, ...rest] = problems;
  const passes = `${problems.length === 0 && passed.length > 1 ? 'All ' : ''}${count(passed.length, 'check')} passed.`;
  return [
    first
      ? [
          pen.bold(first.check.status === 'fail' ? 'Fix this first' : 'Look at this first'),
          ...explained(first, pen, false),
        ]
      : [],
    rest.length > 0 ? [pen.bold('Then'), ...rest.flatMap((problem) => mentioned(problem, pen))] : [],
    [...(passed.length > 0 ? [`${pen.green('✓')} ${passes}`] : []), ...inapplicable(notApplicable, pen)],
  ];
}

function fullChecks({ problems, passed, notApplicable }: Outline, pen: Pen): string[][] {
  return [
    ...problems.map((problem) => explained(problem, pen, true)),
    [...passed.flatMap((check) => heading(check, pen)), ...inapplicable(notApplicable, pen)],
  ];
}

function explained({ check, blocked }: Problem, pen: Pen, listsBlocked: boolean): string[] {
  const inner = { ...pen, width: pen.width - DEPTH };
  const lines = explanationText(check, inner);
  if (blocked.length > 0)
    lines.push(...wrap(blockedSentence(blocked) + (listsBlocked ? ':' : '.'), inner.width));
  if (listsBlocked) lines.push(...blocked.flatMap((each) => heading(each, inner)));
  return [...heading(check, pen), ...indent(lines, DEPTH)];
}

function mentioned({ check, blocked }: Problem, pen: Pen): string[] {
  const { location, wording } = check.evidence ?? {};
  const gist = wording
    ? wordingText(wording, pen)
    : wrap(plainText(check.message), pen.width - DEPTH).slice(0, 3);
  const facts = [
    location && `At ${placeOf(location)}.`,
    blocked.length > 0 && `Blocks ${count(blocked.length, 'more check')}.`,
    `For details, add --only ${plainLine(check.id)}`,
  ];
  return [...heading(check, pen), ...indent([...gist, pen.dim(facts.filter(Boolean).join(' '))], DEPTH)];
}

function heading(check: CheckResult, pen: Pen): string[] {
  const { status } = check;
  const paint = { pass: pen.green, fail: pen.red }[status as string] ?? pen.yellow;
  const [first = '', ...more] = wrap(plainLine(check.title), pen.width - 12);
  return [spread(`${paint(STATUSES[status].mark)} ${first}`, pointsOf(check), pen.width), ...indent(more, 2)];
}

/** Checks that do not apply for one reason share a line. */
function inapplicable(checks: readonly CheckResult[], pen: Pen): string[] {
  return [...new Set(checks.map(({ message }) => message))].flatMap((message) => {
    const same = checks.filter((check) => check.message === message);
    const subject = same.length === 1 ? same[0]?.title : count(same.length, 'check');
    return bullet(STATUSES['not-applicable'].mark, plainText(`Not counted: ${subject}. ${message}`), pen).map(
      pen.dim,
    );
  });
}

function listed({ title, items }: Remarks, pen: Pen): string[] {
  return items.length > 0 ? [pen.bold(title), ...items.flatMap((item) => bullet('•', item, pen))] : [];
}

function bullet(mark: string, text: string, pen: Pen): string[] {
  const [first, ...more] = wrap(text, pen.width - 2);
  return [`${mark} ${first}`, ...indent(more, 2)];
}

function scoreLine(result: Result, pen: Pen): string[] {
  if (result.excused) return ['You are excused from this assignment, so there is no score.'];
  if (result.status === 'error') return ['There is no score. The fault is not in your program.'];
  return [pen.bold(`${result.status === 'review' ? 'Score so far' : 'Score'}: ${scoreOf(result)}`)];
}

import { parseTranscript } from '@gamemark/engine';
import { fail, type Verdict, type Verdicts } from '@gamemark/referee';
import type { Ruling } from '@gamemark/referee/judges';
import { maskAddresses } from '@gamemark/referee/reading';
import type { Program } from '@gamemark/runner/program';
import type { DialoguesAssignment, MarkedDialogue } from '../assignment/spec.ts';
import { type Comparison, compareDialogue, isFollowed } from './compare.ts';
import { explainComparison } from './explain.ts';
import { Matcher } from './matcher.ts';
import { type Played, playDialogue } from './play-dialogue.ts';

const MOST_EXTRA_LINES = 3;
const LONGEST_EXTRA_LINE = 80;
const HIDDEN_FAILURE: Verdict = fail(
  'The program did not follow this dialogue, which your instructor keeps hidden. Read the handout again, and try other inputs.',
);

/** Each dialogue has a launch of its own with the full limits, so none can change another's verdict. */
export async function referee(program: Program, assignment: DialoguesAssignment): Promise<Ruling> {
  const verdicts: Verdicts = {};
  const hangs: Played[] = [];
  const extraLines = new Set<string>();
  let playsGame = false;
  // Hidden ones go last: nothing that they leave behind can show in feedback, or change a visible verdict.
  for (const dialogue of assignment.dialogues.toSorted(
    (one, other) => Number(one.hidden) - Number(other.hidden),
  )) {
    const sameHang = hangs.find((hang) => leadsTo(hang, typedIn(dialogue)));
    const { played, comparison } = await playAndCompare(assignment, dialogue, program, sameHang);
    if (played.ending?.kind === 'limit' && program.isRepeatable) hangs.push(played);
    const verdict = explainComparison(comparison, played.ending);
    const isPassed = verdict.status === 'pass';
    verdicts[dialogue.id] =
      dialogue.hidden && !isPassed ? { ...HIDDEN_FAILURE, isBreak: verdict.isBreak } : verdict;
    playsGame ||= isPassed || opensRightly(comparison);
    for (const { extraLine } of isPassed && !dialogue.hidden ? comparison.turns : [])
      if (extraLine) extraLines.add(maskAddresses(extraLine.trim().slice(0, LONGEST_EXTRA_LINE)));
  }
  return { verdicts, playsGame, notes: extraLinesNotes([...extraLines]) };
}

/** `known` is what an earlier launch did with the same input, which spares waiting for a limit again. */
export async function playAndCompare(
  assignment: DialoguesAssignment,
  dialogue: MarkedDialogue,
  program: Program,
  known?: Played,
): Promise<{ played: Played; comparison: Comparison }> {
  // The matcher knows the lines that students can see, and no hidden line but the dialogue's own.
  const matcher = new Matcher(assignment, [dialogue.text, ...assignment.samples.map(({ text }) => text)]);
  const compare = (played: Played): Comparison => compareDialogue(dialogue, played, matcher);
  const isSettled = (soFar: Played): boolean => isFollowed(compare(soFar));
  const played = known ?? (await playDialogue(program, typedIn(dialogue), { isSettled }));
  const comparison = compare(played);

  // A program that has said everything and still waits may only be keeping its window open.
  const hasSaidAll = (): boolean =>
    compare({ ...played, afterInput: '' }).turns.every(({ mismatch }) => !mismatch);
  if (isFollowed(comparison) || played.afterInput === undefined || !hasSaidAll())
    return { played, comparison };
  const withEnter = await playDialogue(program, typedIn(dialogue), { isSettled, pressesEnter: true });
  return isSettled(withEnter)
    ? { played: withEnter, comparison: compare(withEnter) }
    : { played, comparison };
}

function typedIn({ text }: MarkedDialogue): string[] {
  return parseTranscript(text).exchanges.map(({ typed }) => typed);
}

/** Whether typing these lines would do all that was done before the hang. */
function leadsTo({ transcript: { exchanges }, afterInput }: Played, lines: readonly string[]): boolean {
  const endsAlike = afterInput === undefined || exchanges.length === lines.length;
  return endsAlike && exchanges.every(({ typed }, index) => typed === lines[index]);
}

function opensRightly({ turns: [opening] }: Comparison): boolean {
  return opening !== undefined && /\p{L}/u.test(opening.expected) && !opening.mismatch;
}

function extraLinesNotes(lines: readonly string[]): string[] {
  const shown = lines.slice(0, MOST_EXTRA_LINES).map((line) => `"${line}"`);
  return shown.length > 0
    ? [`The program prints lines that the dialogues do not have: ${shown.join(', ')}.`]
    : [];
}

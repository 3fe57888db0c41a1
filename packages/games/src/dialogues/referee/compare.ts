import { parseTranscript, type Transcript } from '@gamemark/engine';
import { describeEnding, type Ending } from '@gamemark/runner/program';
import type { MarkedDialogue } from '../assignment/spec.ts';
import type { Matcher, Mismatch } from './matcher.ts';
import type { Played } from './play-dialogue.ts';

/** One reply beside what it should have been. The opening has no `typed`. */
export interface ComparedTurn {
  typed?: string;
  expected: string;
  /** Missing once the program has ended. */
  printed?: string;
  mismatch?: Mismatch;
  /** The first line that the dialogue lacks, but that costs nothing. */
  extraLine?: string;
}

export interface Comparison {
  turns: ComparedTurn[];
  /** What is wrong with the way the program ended, as a sentence. */
  badEnding?: string;
}

type Expectation = Pick<MarkedDialogue, 'text' | 'exitCode'>;

const WAITED = 'The program should have ended here, but it waited for more input.';

export function compareDialogue(
  { text, exitCode }: Expectation,
  played: Played,
  matcher: Matcher,
): Comparison {
  const expected = turnsOf(parseTranscript(text));
  const printed = turnsOf(played.transcript).map((turn) => turn.text);
  const last = expected.length - 1;
  const { afterInput = '', ending } = played;
  const goesOn = exitCode === 'any' && played.afterInput !== undefined;
  const pairOf = (
    turn: number,
    reply: string,
    wanted = expected[turn]?.text ?? '',
  ): [string, string, boolean] =>
    // Where a file ends is seldom where its author's last line break was.
    turn === last ? [withOneBreak(wanted), withOneBreak(reply), goesOn] : [wanted, reply, false];
  const differs = (turn: number, reply: string, wanted?: string): Mismatch | undefined =>
    matcher.mismatch(...pairOf(turn, reply, wanted));
  // Some programs print their last words only once their input ends.
  const unfinished = differs(last, printed[last] ?? '');
  const owesWords = unfinished ? !unfinished.printed : printed.join('') === '';
  const takesRest = owesWords || (ending?.kind === 'exit' && (unfinished || exitCode !== 'any'));
  if (afterInput !== '' && takesRest) printed[last] += afterInput;

  // Without prompts, a program may read all of its input before it answers.
  const isBatch =
    expected[0]?.text.trim() === '' &&
    printed.slice(0, -1).every((reply) => reply === '') &&
    !differs(last, printed[last] ?? '', expected.map((turn) => turn.text).join(''));
  const turns = expected.map(({ typed, text: wanted }, turn): ComparedTurn => {
    const reply = printed[turn];
    const compared = { typed, expected: wanted, printed: reply };
    if (reply === undefined || isBatch) return compared;
    const mismatch = differs(turn, reply);
    return {
      ...compared,
      mismatch,
      extraLine: mismatch ? undefined : matcher.extraLine(...pairOf(turn, reply)),
    };
  });
  const badEnding =
    played.afterInput === undefined
      ? badEndingOf(ending, exitCode, expected[printed.length]?.typed)
      : badEndingAfterInput(ending, exitCode, owesWords);
  return { turns, badEnding };
}

export function isFollowed({ turns, badEnding }: Comparison): boolean {
  return badEnding === undefined && turns.every(({ mismatch }) => !mismatch);
}

function turnsOf({ opening, exchanges }: Transcript): { typed?: string; text: string }[] {
  return [{ text: opening }, ...exchanges.map(({ typed, printed }) => ({ typed, text: printed }))];
}

/** For a program that still waited after the last line. */
function badEndingAfterInput(
  ending: Ending | undefined,
  exitCode: Expectation['exitCode'],
  owesWords: boolean,
): string | undefined {
  if (ending?.kind === 'exit') return badEndingOf(ending, exitCode);
  if (ending && owesWords) return `When its input ended, the program ${describeEnding(ending)}.`;
  if (exitCode === 'any') return undefined;
  return ending ? `${WAITED} When the input ended, it ${describeEnding(ending)}.` : WAITED;
}

function badEndingOf(
  ending: Ending | undefined,
  exitCode: Expectation['exitCode'],
  untyped?: string,
): string | undefined {
  if (!ending) return WAITED;
  if (ending.kind !== 'exit') return `The program ${describeEnding(ending)}.`;
  if (untyped !== undefined)
    return `The program ended too soon. It should have gone on to read "${untyped}".`;
  if (exitCode === 'any' || ending.code === exitCode) return undefined;
  return `The program ended with exit code ${ending.code}, and it should be ${exitCode}.`;
}

function withOneBreak(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  return end === 0 ? '' : `${text.slice(0, end)}\n`;
}

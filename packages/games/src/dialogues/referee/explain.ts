import { fail, pass, type TranscriptLine, type Verdict } from '@gamemark/referee';
import { maskAddresses } from '@gamemark/referee/reading';
import type { Ending } from '@gamemark/runner/program';
import type { ComparedTurn, Comparison } from './compare.ts';
import { DIALOGUE_LAUNCH } from './play-dialogue.ts';
import { linesOf } from './tokens.ts';

const MOST_LINES = 24;
const LAUNCH = { number: DIALOGUE_LAUNCH, game: 1 };

/** The first thing that went wrong in a dialogue, with what led up to it. */
export function explainComparison({ turns, badEnding }: Comparison, ending: Ending | undefined): Verdict {
  const played = turns.filter(({ printed }) => printed !== undefined);
  const wrong = played.find(({ mismatch }) => mismatch);
  // A crash explains the missing lines of its own turn.
  const isStopped = badEnding !== undefined && ending !== undefined && ending.kind !== 'exit';
  if (!wrong?.mismatch || (isStopped && wrong === played.at(-1))) {
    if (badEnding === undefined) return pass('The program followed the dialogue.');
    const location = ending?.kind === 'crash' ? ending.location : undefined;
    return fail(badEnding, {
      isBreak: isStopped || undefined,
      evidence: { transcript: transcriptOf(played), location, reproduce: reproduce(played), launch: LAUNCH },
    });
  }

  const shown = played.slice(0, played.indexOf(wrong) + 1);
  const { expected, printed } = wrong.mismatch;
  const when = wrong.typed === undefined ? 'At the start' : `After "${wrong.typed}" was typed`;
  const problem = printed
    ? `a line ${expected ? 'is not as it should be' : 'is printed that should not be'}`
    : 'a line is missing';
  const wording = expected && { expected: expected.text, actual: printed?.text ?? '' };
  return fail(`${when}, ${problem}.`, {
    evidence: {
      transcript: transcriptOf(shown, wrong),
      wording,
      reproduce: reproduce(shown),
      launch: LAUNCH,
    },
  });
}

function transcriptOf(turns: readonly ComparedTurn[], wrong?: ComparedTurn): TranscriptLine[] {
  const lines = turns.flatMap((turn): TranscriptLine[] => {
    const { expected, printed: culprit } = (turn === wrong && turn.mismatch) || {};
    const printed = linesOf(turn.printed ?? '')
      .slice(0, culprit && culprit.line + 1)
      .map((text, line): TranscriptLine => {
        const note = expected ? 'differs' : 'should not be here';
        return {
          kind: 'printed',
          text: maskAddresses(text.trimEnd().slice(0, 500)),
          ...(line === culprit?.line && { note }),
        };
      });
    return turn.typed === undefined ? printed : [{ kind: 'typed', text: turn.typed }, ...printed];
  });
  const excess = lines.length - MOST_LINES;
  return excess > 1 ? [{ kind: 'gap', text: `${excess} earlier lines` }, ...lines.slice(excess)] : lines;
}

function reproduce(turns: readonly ComparedTurn[]): string {
  const typed = turns.slice(1).map((turn) => `"${turn.typed}"`);
  return `To see it yourself, run your program${typed.length > 0 ? ` and type ${typed.join(', then ')}` : ''}.`;
}

import type { HangmanSpec, Line, MastermindSpec } from '@gamemark/engine';
import type { Mistake } from './mistake.ts';

interface Occasion {
  /** Whether every right program meets the situation in which the line is printed. */
  arises: boolean;
  needs: string;
  /** What our game says when the file has no line for it. */
  ours?: string;
}

/**
 * A stated line that a right program never prints would cost it points. One that is inherited stops
 * being marked; one in `ownLines` is a mistake.
 */
export function fitLines(
  spec: MastermindSpec | HangmanSpec,
  ownLines: readonly string[],
): { lines: Record<string, Line>; mistakes: Mistake[] } {
  const lines: Record<string, Line> = { ...spec.lines };
  const mistakes: Mistake[] = [];
  for (const [id, { arises, needs, ours }] of Object.entries(occasionsOf(spec))) {
    const line = lines[id];
    if (arises && !line && ours) lines[id] = { text: ours, stated: false, also: [] };
    if (arises || !line?.stated) continue;
    if (ownLines.includes(id)) {
      mistakes.push({
        path: ['lines', id],
        message: `The "${id}" line needs ${needs}. Set that, or remove the line.`,
      });
    }
    delete lines[id];
  }
  return { lines, mistakes };
}

function occasionsOf(spec: MastermindSpec | HangmanSpec): Record<string, Occasion> {
  const again = {
    arises: spec.replay !== null && !spec.replay.automatic,
    needs: '"replay: true"',
    ours: `Play again (${spec.replay?.yes} or ${spec.replay?.no})? `,
  };
  const goodbye = { arises: !spec.replay?.automatic, needs: 'a program that ends' };
  if (spec.game === 'mastermind') {
    return {
      again,
      goodbye,
      peg: {
        arises: spec.notation.onePegPerLine,
        needs: '"onePegPerLine: true" under "notation"',
        ours: 'Peg {peg}: ',
      },
      lose: {
        arises: spec.rules.guessLimit !== null,
        needs: 'a "guessLimit" under "rules"',
        ours: 'You lose. The secret was {secret}.',
      },
    };
  }
  const { rules, open } = spec;
  const refuses = (rule: 'nonLetter' | 'repeatedGuess'): Occasion => ({
    arises: rules[rule] === 'refused' && !open.includes(rule),
    needs: `"${rule}: refused" under "rules"`,
  });
  return {
    again,
    goodbye,
    'not-letter': { ...refuses('nonLetter'), ours: 'Please type a letter.' },
    repeated: { ...refuses('repeatedGuess'), ours: 'You have already tried {letter}.' },
    'wrong-word': {
      arises: rules.wordGuess !== 'not-allowed' && !open.includes('wordGuess'),
      needs: '"wordGuess: miss" or "wordGuess: free" under "rules"',
    },
  };
}

import { type MastermindAssignment, rubricOf, secretCode } from '@gamemark/assignments';
import { type Code, colorRangeOf, formatCode, parseCode, sameCode, scoreGuess } from '@gamemark/engine';
import { MastermindDialect } from '../dialect/mastermind.ts';
import { judgeRuns } from '../referee/common-judges.ts';
import { judgeCounts } from '../referee/mastermind/count-judges.ts';
import { judgeFlow, judgeGuessLimit, judgeWin } from '../referee/mastermind/flow-judges.ts';
import { judgeGuessNumber } from '../referee/mastermind/guess-number.ts';
import { mastermindOccasions } from '../referee/mastermind/occasions.ts';
import { fitsBoth, type MastermindTurn } from '../referee/mastermind/record.ts';
import { type Study, studyGames } from '../referee/mastermind/study.ts';
import type { Finding, Follower } from './follower.ts';
import { wordingSlips } from './wording.ts';

/** `secret` is the first game's, where it is known. */
export function mastermindFollower(
  assignment: MastermindAssignment,
  secret: string | null,
): Follower<MastermindTurn> {
  const { rules, notation } = assignment;
  const dialect = new MastermindDialect(assignment);
  const [fewest, most] = colorRangeOf(rules);
  const code = secret === null ? undefined : secretCode(assignment, secret);
  const show = (pegs: Code): string => formatCode(pegs, notation);
  const isExcused = ({ isTrial }: MastermindTurn): boolean => isTrial === true;
  const numbersGuesses = rubricOf(assignment).some(({ id }) => id === 'guess-number');
  return {
    dialect,
    linesPerMove: notation.onePegPerLine ? rules.holes : 1,
    endsGame: (text) => dialect.lines.has('win', text) || dialect.lines.has('lose', text),
    follow: (game) => ({
      read(step, lines) {
        const guess = parseCode(lines.join(' '), most, notation);
        const turn = { ...step, ...dialect.read(step) };
        if (guess?.length === rules.holes) return { ...turn, guess, isTrial: Math.max(...guess) >= fewest };
        // What a malformed guess does is open.
        return { ...turn, guess: [], isTrial: true, isRefused: true };
      },
      judge() {
        const [study] = studyGames([game], { holes: rules.holes, mostColors: most }) as [Study];
        const known = code && game.number === 1 ? againstSecret(study, code, show(code)) : [];
        const counts = known.length > 0 ? [] : Object.values(judgeCounts([study], show));
        const trust = { perfect: study.perfectsFit, good: study.bothFit };
        return {
          verdicts: [
            judgeRuns([game], isExcused),
            judgeFlow([study], isExcused),
            ...counts,
            known.length > 0 ? undefined : judgeWin([study], trust, show),
            numbersGuesses ? judgeGuessNumber([game], dialect) : undefined,
            judgeGuessLimit([study], assignment, false),
          ],
          findings: [...known, ...wordingSlips(dialect.lines, mastermindOccasions([study], assignment))],
        };
      },
    }),
  };
}

function againstSecret({ answers, winning }: Study, secret: Code, shown: string): Finding[] {
  const wrong = answers
    .filter((answer) => !fitsBoth(secret, answer))
    .map(({ turn, guess }): Finding => {
      const { perfect, good } = scoreGuess(secret, guess);
      const printed = turn.perfect?.value === perfect ? turn.good : turn.perfect;
      return {
        step: turn,
        on: printed?.source,
        note: `the secret ${shown} gives ${perfect} perfect and ${good} good`,
      };
    });
  const isFalseWin = winning && !sameCode(winning.guess, secret);
  return isFalseWin ? [...wrong, { step: winning, note: `only the secret ${shown} wins` }] : wrong;
}

import { type Code, formatCode, parseCode, sameCode, scoreGuess } from '@gamemark/engine/mastermind';
import { rubricWith } from '@gamemark/referee';
import { judgeRuns, type Remark } from '@gamemark/referee/judges';
import { comparingByRules, type SampleReader, wordingSlips } from '@gamemark/referee/sample';
import { mastermindChecks } from './assignment/checks.ts';
import { secretCode } from './assignment/reference-game.ts';
import { colorRangeOf, type MastermindAssignment } from './assignment/spec.ts';
import { MastermindParser } from './reading/parser.ts';
import { judgeCounts } from './referee/count-judges.ts';
import { judgeFlow, judgeGuessLimit, judgeWin } from './referee/flow-judges.ts';
import { judgeGuessNumber } from './referee/guess-number.ts';
import { mastermindOccasions } from './referee/occasions.ts';
import { fitsBoth, type MastermindTurn } from './referee/record.ts';
import { type Study, studyGames } from './referee/study.ts';

export const comparison = comparingByRules<MastermindAssignment>((spec, _, secret) =>
  sampleReader(spec, secret),
);

function sampleReader(assignment: MastermindAssignment, secret: string | null): SampleReader<MastermindTurn> {
  const { rules, notation } = assignment;
  const parser = new MastermindParser(assignment);
  const [fewest, most] = colorRangeOf(rules);
  const code = secret === null ? undefined : secretCode(assignment, secret);
  const show = (pegs: Code): string => formatCode(pegs, notation);
  const isExcused = ({ isTrial }: MastermindTurn): boolean => isTrial === true;
  const numbersGuesses = rubricWith(assignment, mastermindChecks(assignment)).some(
    ({ id }) => id === 'guess-number',
  );
  return {
    parser,
    linesPerMove: notation.onePegPerLine ? rules.holes : 1,
    guessPrompt: assignment.lines.next,
    follow: (game) => ({
      read(step, lines) {
        const guess = parseCode(lines.join(' '), most, notation);
        const turn = { ...step, ...parser.read(step) };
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
            numbersGuesses ? judgeGuessNumber([game], parser) : undefined,
            judgeGuessLimit([study], assignment, false),
          ],
          remarks: [...known, ...wordingSlips(parser.lines, mastermindOccasions([study], assignment))],
        };
      },
    }),
  };
}

function againstSecret({ answers, winning }: Study, secret: Code, shown: string): Remark[] {
  const wrong = answers
    .filter((answer) => !fitsBoth(secret, answer))
    .map(({ turn, guess }): Remark => {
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

import { languagesOf } from '@gamemark/assignments';
import { type Assignment, rubricOf } from '@gamemark/games';
import { LANGUAGE_NAMES } from '@gamemark/runner/program';
import { textStyle } from '@gamemark/terminal/layout';
import { plainLine, plainText } from '@gamemark/terminal/safe-text';
import { totalOf } from '../../marking/score/score.ts';
import type { CheckResult, Result } from '../../store/result.ts';
import { explanationText } from './explanation-text.ts';
import { entrySentence } from './standing.ts';

interface GradescopeTest {
  name: string;
  score: number;
  max_score: number;
  status: 'passed' | 'failed';
  output: string;
  output_format: 'text';
  visibility: 'visible';
}

export interface GradescopeResults {
  score: number;
  output: string;
  /** Without it Gradescope renders the output as HTML. */
  output_format: 'text';
  tests: GradescopeTest[];
  extra_data: { status: Result['status'] };
}

/** Gradescope's points are fixed for the class, so a score is scaled up when some checks don't apply. */
export function gradescopeResults(result: Result, assignment: Assignment): GradescopeResults {
  const { language, score, maxScore } = result;
  const full = totalOf(rubricOf(assignment).map(({ points }) => points));
  const isRefused = language !== undefined && !assignment.languages.includes(language);
  const remarks = [
    entrySentence(result),
    isRefused &&
      `This program is in ${LANGUAGE_NAMES[language]}, but the assignment asks for ${languagesOf(assignment)}, so it earns no points.`,
    !isRefused &&
      maxScore < full &&
      `Some checks do not apply, so your ${score}/${maxScore} is scaled to ${full} points.`,
    ...result.reasons.map(
      (reason) =>
        `This score is not final. Fix this and submit again, or ask your instructor to look: ${reason}`,
    ),
    ...result.notes,
  ];
  return {
    score: isRefused || maxScore === 0 ? 0 : totalOf([(score * full) / maxScore]),
    output: plainText(remarks.filter(Boolean).join('\n\n')),
    output_format: 'text',
    tests: result.checks.filter(({ status }) => status !== 'not-applicable').map(testOf),
    extra_data: { status: isRefused ? 'review' : result.status },
  };
}

function testOf(check: CheckResult): GradescopeTest {
  return {
    name: plainLine(check.title),
    score: check.score,
    max_score: check.maxScore,
    status: check.status === 'pass' ? 'passed' : 'failed',
    output: explanationText(check, textStyle({})).join('\n'),
    output_format: 'text',
    visibility: 'visible',
  };
}

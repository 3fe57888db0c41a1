import { loadAssignment } from '@gamemark/assignments';
import type { Runner } from '@gamemark/runner';
import type { Case } from '../../../../scripts/cases.ts';
import { runJob } from '../../src/grading/job/run-job.ts';
import { scoreFindings } from '../../src/marking/score/score.ts';
import type { Result } from '../../src/store/result.ts';

export async function gradeCase({ assignmentArgument, files, name: id }: Case, runner: Runner, seed = 1) {
  const assignment = await loadAssignment(assignmentArgument);
  return scoreFindings(id, await runJob({ assignment, files, seed, isFinal: false }, runner), assignment);
}

/** A result in the terms that a case declares. Nothing is blocked in particular when the build fails. */
export function outcomeOf({ status, checks }: Result, { groups }: Case) {
  const compared = checks.filter(({ group }) => group !== 'build' && (!groups || groups.includes(group)));
  const having = (wanted: string) =>
    compared.flatMap(({ id, status }) => (status === wanted ? [id] : [])).sort();
  const isBuilt = checks[0]?.status === 'pass';
  return { status, fails: having('fail'), skipped: isBuilt ? having('skipped') : [] };
}

export function declaredOutcome({ status, fails, skipped }: Case) {
  return {
    status,
    fails: fails.filter((id) => id !== 'build').sort(),
    skipped: skipped.toSorted(),
  };
}

import { loadAssignment } from '@gamemark/assignments';
import type { Case } from '../../../../scripts/cases.ts';
import type { Workshop } from '../../src/build/workshop-types.ts';
import { runJob } from '../../src/job/run-job.ts';
import type { Result } from '../../src/score/result.ts';
import { scoreFindings } from '../../src/score/score.ts';

export { readCases } from '../../../../scripts/cases.ts';

export async function gradeCase({ assignmentArgument, files, name: id }: Case, workshop: Workshop, seed = 1) {
  const assignment = await loadAssignment(assignmentArgument);
  return scoreFindings(id, await runJob({ assignment, files, seed, isFinal: false }, workshop), assignment);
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

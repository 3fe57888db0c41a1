import { InputError } from '@gamemark/engine';
import type { Runner } from '@gamemark/runner';
import { isOutOfRoom } from '../../store/files.ts';
import { type Findings, failedWith } from '../../store/findings.ts';
import { examine } from './examine.ts';
import { findingsOf } from './grade-entry.ts';
import { judgeHandIn } from './hand-in.ts';
import { buildRequestFor, type Job } from './job.ts';
import { gradeVersions } from './versions.ts';

const NO_SCRATCH_ROOM =
  'There is no room left in the temporary folder. Free some disk space, or name another folder in TMPDIR.';

/** Builds, plays and judges one hand-in. A failure of ours comes back as an error, never as a verdict. */
export async function runJob(job: Job, runner: Runner): Promise<Findings> {
  try {
    const { assignment, files, seed, entry, command } = job;
    const request = { ...buildRequestFor(assignment, files, seed), entry };
    const versions = command
      ? [findingsOf(job, await examine(job, runner.command(command.text, command.folder, request)))]
      : await gradeVersions(job, request, runner);
    const handIn = judgeHandIn(assignment, job);
    const [first, ...otherVersions] = versions.map((each) => ({
      ...each,
      verdicts: { ...each.verdicts, ...handIn },
    }));
    return {
      ...(first as Findings),
      ...(otherVersions.length > 0 && { otherVersions }),
      isTransient: versions.some(({ isTransient }) => isTransient),
    };
  } catch (error) {
    if (error instanceof InputError && job.entry !== undefined) throw error;
    return failedWith(isOutOfRoom(error) ? NO_SCRATCH_ROOM : error);
  }
}

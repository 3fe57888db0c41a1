import { InputError } from '@gamemark/engine';
import type { Workshop } from '../build/workshop-types.ts';
import { judgeHandIn } from '../judge/hand-in.ts';
import { isOutOfRoom } from '../store/files.ts';
import { buildRequestFor } from './build-request.ts';
import { examine } from './examine.ts';
import { findingsOf } from './grade-entry.ts';
import { type Findings, failedWith, type Job } from './job.ts';
import { gradeVersions } from './versions.ts';

const NO_SCRATCH_ROOM =
  'There is no room left in the temporary folder. Free some disk space, or name another folder in TMPDIR.';

/** Builds, plays and judges one hand-in. A failure of ours comes back as an error, never as a verdict. */
export async function runJob(job: Job, workshop: Workshop): Promise<Findings> {
  try {
    const { assignment, files, seed, entry, command } = job;
    const request = { ...buildRequestFor(assignment, files, seed), entry };
    const versions = command
      ? [findingsOf(job, await examine(job, workshop.command(command.text, command.folder, request)))]
      : await gradeVersions(job, request, workshop);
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

import type { Findings } from '../../store/findings.ts';
import type { Job } from './job.ts';

export const RESUME = 'Finished results are saved, and the same command goes on from there.';

/** Where a class's jobs run. */
export interface JobRunner {
  /** How many jobs to keep in flight. Only that many hand-ins are in memory at once. */
  concurrency: number;
  /** Whatever could change the findings besides the job and the grader's build: launcher and toolchain. */
  fingerprint(job: Job): Promise<string>;
  /** A failure with one job is told in its findings. Throwing stops the whole run. */
  run(job: Job): Promise<Findings>;
  /** Also called on Ctrl-C, with jobs in flight. */
  close(): Promise<void>;
}

/** Each of these ends a run at once, with its finished results saved. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

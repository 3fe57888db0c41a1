import { givenOnce, TEXT } from '@gamemark/terminal/arguments';
import type { Argv } from 'yargs';
import { checkNumbers, JOBS } from './shared-arguments.ts';

export interface WorkerOptions {
  queue: string;
  jobs?: number;
  language?: string[];
}

export function workerArguments(command: Argv): Argv<WorkerOptions> {
  return command
    .options({
      queue: {
        ...TEXT,
        demandOption: true,
        describe: "A Redis or Valkey server's address; GAMEMARK_QUEUE_PASSWORD can hold its password",
      },
      language: {
        ...TEXT,
        array: true,
        defaultDescription: 'all that work here',
        describe: 'Take jobs in these languages only',
      },
      jobs: JOBS,
    })
    .check(givenOnce('queue'))
    .check(checkNumbers)
    .example('$0 worker --queue rediss://queue.example.edu:6379', '');
}

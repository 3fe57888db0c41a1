import type { Argv } from 'yargs';

export interface WorkerOptions {
  queue: string;
  jobs?: number;
  language?: string[];
}

export function workerArguments(command: Argv): Argv<WorkerOptions> {
  return command
    .options({
      queue: {
        type: 'string',
        requiresArg: true,
        demandOption: true,
        describe: "A Redis or Valkey server's address; GAMEMARK_QUEUE_PASSWORD can hold its password",
      },
      language: {
        type: 'string',
        array: true,
        requiresArg: true,
        defaultDescription: 'all that work here',
        describe: 'Take jobs in these languages only',
      },
      jobs: {
        type: 'number',
        requiresArg: true,
        defaultDescription: 'three for each core',
        describe: 'Submissions to grade at once',
      },
    })
    .check(({ queue }) => !Array.isArray(queue) || '--queue can be given only once.')
    .check(
      ({ jobs = 1 }) => (Number.isInteger(jobs) && jobs >= 1) || '--jobs must be a whole number, 1 or more.',
    )
    .example('$0 worker --queue rediss://queue.example.edu:6379', '');
}

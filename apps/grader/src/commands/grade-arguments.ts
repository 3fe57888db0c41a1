import type { Argv } from 'yargs';
import { type GradeOptions, REMEMBERED } from '../run/options.ts';

export function gradeArguments(command: Argv): Argv<GradeOptions> {
  const text = { type: 'string', requiresArg: true } as const;
  return command
    .positional('assignment', {
      type: 'string',
      demandOption: true,
      describe: 'A name, a file or its folder',
    })
    .positional('downloads', {
      type: 'string',
      array: true,
      demandOption: true,
      describe: 'A class folder or an LMS download; several make one class',
    })
    .options({
      out: { ...text, demandOption: true, describe: 'The folder for results, feedback and the report' },
      gradebook: { ...text, describe: 'A Canvas gradebook or Moodle worksheet to fill in' },
      column: { ...text, describe: "The title of the gradebook's column" },
      'replace-grades': { type: 'boolean', describe: 'Replace grades that the gradebook already has' },
      adjust: { ...text, array: true, describe: 'More CSV files of overrides, marks and comments' },
      due: { ...text, describe: 'The deadline, such as "2026-09-20 23:59" (Blackboard, Brightspace)' },
      'any-language': {
        type: 'boolean',
        describe: "Accept programs in a language other than the assignment's",
      },
      forget: {
        choices: REMEMBERED,
        array: true,
        requiresArg: true,
        describe: 'Stop using an option that the output folder remembers',
      },
      renamed: {
        type: 'boolean',
        describe: "Go on in this output folder although the assignment's name has changed",
      },
      student: { ...text, describe: 'Grade only this id again, and show the score before and after' },
      fresh: { type: 'boolean', describe: 'Grade everyone again, ignoring saved findings' },
      seed: {
        type: 'number',
        requiresArg: true,
        defaultDescription: '1',
        describe: "Decides the programs' draws and our guesses",
      },
      jobs: {
        type: 'number',
        requiresArg: true,
        defaultDescription: 'three for each core',
        describe: 'Submissions to grade at once',
      },
      queue: { ...text, describe: 'Grade on the workers of this Redis or Valkey address' },
      sandbox: {
        type: 'boolean',
        default: true,
        describe: "Contain students' programs; --no-sandbox trusts them",
      },
    })
    .check((options) => {
      const repeated = ['out', 'gradebook', 'column', 'due', 'student', 'queue'].find((name) =>
        Array.isArray(options[name]),
      );
      return repeated === undefined || `--${repeated} can be given only once.`;
    })
    .example('$0 grade mastermind submissions.zip --gradebook export.csv --out marks', '');
}

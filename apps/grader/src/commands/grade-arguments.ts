import { givenOnce, NUMBER, TEXT } from '@gamemark/terminal/arguments';
import type { Argv } from 'yargs';
import { type GradeOptions, REMEMBERED } from '../store/options.ts';
import { ASSIGNMENT, checkNumbers, JOBS } from './shared-arguments.ts';

export function gradeArguments(command: Argv): Argv<GradeOptions> {
  return command
    .positional('assignment', ASSIGNMENT)
    .positional('downloads', {
      type: 'string',
      array: true,
      demandOption: true,
      describe: 'A class folder or an LMS download; several make one class',
    })
    .options({
      out: { ...TEXT, demandOption: true, describe: 'The folder for results, feedback and the report' },
      gradebook: { ...TEXT, describe: 'A Canvas gradebook or Moodle worksheet to fill in' },
      column: { ...TEXT, describe: "The title of the gradebook's column" },
      'replace-grades': { type: 'boolean', describe: 'Replace grades that the gradebook already has' },
      adjust: { ...TEXT, array: true, describe: 'More CSV files of overrides, marks and comments' },
      due: { ...TEXT, describe: 'The deadline, such as "2026-09-20 23:59" (Blackboard, Brightspace)' },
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
      student: { ...TEXT, describe: 'Grade only this id again, and show the score before and after' },
      fresh: { type: 'boolean', describe: 'Grade everyone again, ignoring saved findings' },
      seed: { ...NUMBER, defaultDescription: '1', describe: "Decides the programs' draws and our guesses" },
      jobs: JOBS,
      queue: { ...TEXT, describe: 'Grade on the workers of this Redis or Valkey address' },
      sandbox: {
        type: 'boolean',
        default: true,
        describe: "Contain students' programs; --no-sandbox trusts them",
      },
    })
    .check(givenOnce('out', 'gradebook', 'column', 'due', 'student', 'queue'))
    .check(checkNumbers)
    .example('$0 grade mastermind submissions.zip --gradebook export.csv --out marks', '');
}

import { loadAssignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { describeEnding } from '@gamemark/runner/program';
import { tell } from '@gamemark/terminal/command';
import { playByHand } from './by-hand.ts';
import { withOwnProgram } from './own-program.ts';
import type { RunOptions } from './student-arguments.ts';

/** Lets a person play one launch of a grading. */
export async function run({ assignment: name, path, entry, seed, launch }: RunOptions): Promise<void> {
  if (!Number.isSafeInteger(launch) || launch < 1)
    throw new InputError('--launch must be a whole number, 1 or more. Your feedback names it.');
  const assignment = await loadAssignment(name);
  await withOwnProgram(assignment, { path, entry, seed }, async (program) => {
    tell(`Launch ${launch} of seed ${seed}. Type as a player would. Ctrl-C stops the program.\n`);
    const { ending } = await playByHand(await program.start(launch));
    if (!ending || ending.kind === 'exit') return;
    tell(`\nThe program ${describeEnding(ending)}.`);
    process.exitCode = 1;
  });
}

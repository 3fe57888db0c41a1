import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { addToList, assignmentFile, builtInNames, loadDraft } from '@gamemark/assignments';
import { InputError, recordedText } from '@gamemark/engine';
import { idFrom, recordedListOf } from '@gamemark/games';
import { describeEnding, type Ending } from '@gamemark/runner/program';
import { playByHand } from './by-hand.ts';
import { withOwnProgram } from './own-program.ts';
import type { OwnProgram } from './own-runner.ts';
import { solutionOf } from './solution.ts';

export interface RecordOptions extends OwnProgram {
  assignment: string;
  name?: string;
  hidden?: boolean;
  points?: number;
}

export async function record(options: RecordOptions): Promise<void> {
  const { hidden, points } = options;
  if (builtInNames().includes(options.assignment))
    throw new InputError(
      `A built-in assignment cannot be changed. Start your own with "gamemark init --from ${options.assignment}".`,
    );
  const assignment = await loadDraft(options.assignment);
  const file = assignmentFile(options.assignment);
  const list = recordedListOf(assignment);
  if (list === 'samples' && (hidden || points !== undefined))
    throw new InputError("--hidden and --points are for plain dialogues. A game's samples earn no points.");
  if (points !== undefined && !(points >= 0 && points <= 10_000))
    throw new InputError('--points must be a number from 0 to 10000.');
  const solution = solutionOf(file, options);
  if (!solution)
    throw new InputError(
      'Name your solution after the assignment, or put it in a "solution" folder beside the file.',
    );
  const name = freeName(dirname(file), list, options.name);
  const path = join(dirname(file), name);

  await withOwnProgram(assignment, solution, async (program) => {
    process.stderr.write('Recording. Type as a student would. Ctrl-D stops early, and Ctrl-C gives up.\n\n');
    const { transcript, ending } = await playByHand(await program.start());
    const exitCode = exitCodeOf(ending);
    const text = recordedText(transcript);
    if (text.trim() === '')
      throw new InputError('The solution printed and read nothing, so there is nothing to save.');
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: 'wx' });
    const entry = {
      file: name,
      ...(list !== 'samples' && { points, exitCode: exitCode || undefined, hidden: hidden || undefined }),
    };
    await addToList(file, list, entry);
    process.stdout.write(`\nSaved ${path}, and added it to ${file}.\n`);
  });
}

function freeName(folder: string, list: string, wanted: string | undefined): string {
  const isTaken = (name: string): boolean => existsSync(join(folder, name));
  if (wanted !== undefined) {
    const name = `${list}/${idFrom(wanted.replace(/\.txt$/i, ''))}.txt`;
    if (isTaken(name)) throw new InputError(`${join(folder, name)} exists already. Choose another --name.`);
    return name;
  }
  for (let number = 1; ; number++) {
    const name = `${list}/${list.slice(0, -1)}-${number}.txt`;
    if (!isTaken(name)) return name;
  }
}

function exitCodeOf(ending?: Ending): number | 'any' {
  if (!ending || ending.kind === 'exit') return ending?.code ?? 'any';
  throw new InputError(`The solution ${describeEnding(ending)}, so nothing was saved.`);
}

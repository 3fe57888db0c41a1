import { openWorkshop } from '../build/workshop.ts';
import type { Workshop } from '../build/workshop-types.ts';
import { readHandIn } from '../intake/read-hand-in.ts';
import { sandboxProblem } from '../launch/bubblewrap.ts';

/** The user's own program: its files, a command, or a command with the files that hold its word list. */
export interface OwnProgram {
  /** A folder, a zip or one file. Without it or a command, the current folder. */
  path?: string;
  cmd?: string;
  /** The file to start, where there are several programs. */
  entry?: string;
}

/** A workshop for the user's own program, which runs even where there is no sandbox. Close it afterwards. */
export async function openOwnWorkshop({ cmd, path }: OwnProgram): Promise<Workshop> {
  if (cmd !== undefined) return openWorkshop({ launcher: 'none' });
  // The sandbox nearly always works, so the toolchain starts while it is being tried.
  const opening = openWorkshop({ launcher: 'bubblewrap', startsAhead: true });
  const warming = Promise.all([opening, readHandIn(path ?? '.')]).then(
    ([workshop, { files }]) => workshop.warmUp(files),
    () => {},
  );
  const [problem, sandboxed] = await Promise.all([sandboxProblem(), opening, warming]);
  if (!problem) return sandboxed;
  await sandboxed.close();
  process.stderr.write(
    'There is no working sandbox here, so your program runs without one. "gamemark doctor" says why.\n',
  );
  return openWorkshop({ launcher: 'none', startsAhead: true });
}

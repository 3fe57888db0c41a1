import { chooseLauncher, openRunner, type Runner, SANDBOX } from '@gamemark/runner';
import { readHandIn } from '../intake/files/read-hand-in.ts';

/** The user's own program: its files, a command, or a command with the files that hold its word list. */
export interface OwnProgram {
  /** A folder, a zip or one file. Without it or a command, the current folder. */
  path?: string;
  cmd?: string;
  /** The file to start, where there are several programs. */
  entry?: string;
}

/** A runner for the user's own program, which runs even where there is no sandbox. Close it afterwards. */
export async function openOwnRunner({ cmd, path }: OwnProgram): Promise<Runner> {
  if (cmd !== undefined) return openRunner(await chooseLauncher('none'));
  // The sandbox nearly always works, so the toolchain starts while it is being tried.
  const opening = openRunner({ launcher: SANDBOX, startsAhead: true });
  const warming = Promise.all([opening, readHandIn(path ?? '.')]).then(
    ([runner, { files }]) => runner.warmUp(files),
    () => {},
  );
  const [{ launcher, problem }, sandboxed] = await Promise.all([chooseLauncher('sandbox'), opening, warming]);
  if (!problem) return sandboxed;
  await sandboxed.close();
  process.stderr.write(
    'There is no working sandbox here, so your program runs without one. "gamemark doctor" says why.\n',
  );
  return openRunner({ launcher, startsAhead: true });
}

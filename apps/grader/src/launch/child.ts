import type { ChildProcess } from 'node:child_process';
import { execa, execaSync, type Options } from 'execa';
import { IS_WINDOWS, killIfAlive } from './host.ts';
import type { Placement } from './launch-types.ts';
import { processTree } from './proc.ts';

export interface Child {
  pid: number;
  process: ChildProcess;
  /** Ends it and all that it started. */
  kill(): void;
}

/** Throws if the command cannot be started at all. */
export async function startChild(
  placement: Placement,
  stdio: readonly (number | 'pipe')[],
  attach: (process: ChildProcess) => void,
): Promise<Child> {
  const [file, ...args] = placement.command;
  const subprocess = execa(file, args, {
    ...placement.options,
    // execa's types list only the first few descriptor numbers.
    stdio: stdio as Options['stdio'],
    extendEnv: false,
    // A session of its own: one group to kill, and no way to the user's terminal.
    detached: !IS_WINDOWS,
    cleanup: false,
    buffer: false,
    reject: false,
  });
  const { pid } = subprocess;
  if (pid === undefined) throw new Error(`Could not start ${file}: ${(await subprocess).originalMessage}`);
  const process = subprocess as ChildProcess;
  attach(process);
  return {
    pid,
    process,
    kill: () => killTree(pid, process.exitCode === null && process.signalCode === null),
  };
}

function killTree(pid: number, isRunning: boolean): void {
  if (IS_WINDOWS) {
    if (isRunning) execaSync('taskkill', ['/pid', String(pid), '/t', '/f'], { reject: false });
    return;
  }
  // A child may have left the group.
  const members = isRunning ? processTree(pid).map((member) => member.pid) : [];
  [-pid, ...members].forEach(killIfAlive);
}

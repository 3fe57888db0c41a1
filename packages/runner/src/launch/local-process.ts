import type { ChildProcess } from 'node:child_process';
import { sum, sumBy } from 'es-toolkit';
import { execa, execaSync, type Options } from 'execa';
import type { Exit } from '../program/ending.ts';
import type { LaunchedProcess, Streams, Usage } from './launcher.ts';
import { IS_WINDOWS, killIfAlive } from './platform.ts';
import { field, isRunnable, type ProcessThreads, processTree, readProc, statFields } from './proc.ts';

/** What a launcher runs on this machine, and how it tidies up afterwards. */
export interface Placement {
  command: readonly [string, ...string[]];
  options: Pick<Options, 'cwd' | 'env' | 'uid' | 'gid' | 'shell'>;
  /** The home folder, as the program sees it. */
  home: string;
  /** Bytes written so far, given the launch's processes. */
  diskUsed(pids: readonly number[]): number;
  /** Called once the launch's process group has been killed. */
  release(): Promise<void>;
}

const TICKS_PER_SECOND = 100;
const MEMORY_FIELDS = ['RssAnon', 'RssShmem', 'VmSwap'];

export async function startLocally(placement: Placement, streams: Streams): Promise<LaunchedProcess> {
  const { home, diskUsed, release } = placement;
  const [file, ...args] = placement.command;
  const subprocess = execa(file, args, {
    ...placement.options,
    // execa's types list only the first few descriptor numbers.
    stdio: streams.stdio as Options['stdio'],
    extendEnv: false,
    // A session of its own: one group to kill, and no way to the user's terminal.
    detached: !IS_WINDOWS,
    cleanup: false,
    buffer: false,
    reject: false,
  });
  const { pid } = subprocess;
  if (pid === undefined) {
    await release();
    throw new Error(`Could not start ${file}: ${(await subprocess).originalMessage}`);
  }
  const child = subprocess as ChildProcess;
  streams.attach(child);
  const kill = (): void => killTree(pid, child.exitCode === null && child.signalCode === null);
  const exited = new Promise<Exit>((resolve) =>
    child.once('exit', (code, signal) => {
      kill();
      resolve({ code, signal });
    }),
  );
  const measure = (readsProc: boolean): Usage => usageOf(readsProc ? processTree(pid) : [], diskUsed);
  return { pid, home, exited, measure, kill, release };
}

function usageOf(tree: readonly ProcessThreads[], diskUsed: Placement['diskUsed']): Usage {
  const statuses = tree.map(({ pid }) => readProc(`/proc/${pid}/status`));
  const kilobytes = statuses.flatMap((status) => MEMORY_FIELDS.map((name) => field(status, name)));
  // Fields 14 to 17 of the stat file: a process's own time, then that of its children which have ended.
  const ticks = tree.flatMap(({ pid }) => statFields(`/proc/${pid}`).slice(11, 15));
  return {
    threads: sumBy(tree, ({ threads }) => threads.length),
    cpuSeconds: sumBy(ticks, Number) / TICKS_PER_SECOND,
    memoryBytes: sum(kilobytes) * 1024,
    diskBytes: diskUsed(tree.map(({ pid }) => pid)),
    isRunnable: () => isRunnable(tree),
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

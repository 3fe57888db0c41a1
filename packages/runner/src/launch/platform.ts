import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { memoize } from 'es-toolkit';
import { execa } from 'execa';
import which from 'which';
import { statFields } from './proc.ts';

export const IS_ROOT = process.getuid?.() === 0;
export const IS_WINDOWS = process.platform === 'win32';
export const IS_LINUX = process.platform === 'linux';
export const NOBODY = 65534;

export const findProgram = memoize((name: string) => which.sync(name, { nothrow: true }) ?? undefined);

export function requireProgram(name: string, debianPackage: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not installed. Install it with: sudo apt install ${debianPackage}`);
  return path;
}

/**
 * Stops Linux from handing our core to each program that we wake, while the others wait for us.
 * It only saves time, so a failure is ignored.
 */
export async function runAsBatch(): Promise<void> {
  if (IS_LINUX) await execa('chrt', ['--batch', '--pid', '0', String(process.pid)], { reject: false });
}

/** Whether any user may pass through every folder down to `path`. */
export function isOpenToAll(path: string): boolean {
  const parent = dirname(path);
  return (statSync(path).mode & 0o001) !== 0 && (parent === path || isOpenToAll(parent));
}

/** Kills a process, or a group by its negated id, that may have ended already. */
export function killIfAlive(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {}
}

/** False only if the process has surely ended. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process stays listed, as a zombie, until its parent collects it.
    return statFields(`/proc/${pid}`)[0] !== 'Z';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

import { dirname } from 'node:path';
import { MEGABYTE } from '../program/limits.ts';
import type { LaunchRequest } from './launcher.ts';

/** The kernel's caps are higher than the limits, so that the watchdog sees which limit a program passed. */
const SPARE_PROCESSES = 16;
const MEMORY_HEADROOM = 2;
/** Node 24 reserves room for its code as data, and cannot start without it. */
const RESERVED_MEGABYTES = 768;

/** Options for prlimit: the kernel's own caps, which stand behind the watchdog's. */
export function kernelLimits(request: LaunchRequest, { countsProcesses = true } = {}): string[] {
  const { memoryMegabytes, diskMegabytes, processes } = request.limits;
  const spare = request.reservesAddresses ? RESERVED_MEGABYTES : 128;
  const memory = Math.ceil((memoryMegabytes * MEMORY_HEADROOM + spare) * MEGABYTE);
  return [
    // Shared mappings escape --data, so --as is the better cap where a runtime bears it.
    `${request.reservesAddresses ? '--data' : '--as'}=${memory}`,
    `--fsize=${Math.ceil(diskMegabytes * MEGABYTE) + request.folderBytes}`,
    '--core=0',
    ...(countsProcesses ? [`--nproc=${processes + SPARE_PROCESSES}`] : []),
  ];
}

/** All the environment that a student's program gets. */
export function studentEnvironment(request: LaunchRequest, home: string): Record<string, string> {
  const [program] = request.command;
  return {
    PATH: `${program.startsWith('/') ? `${dirname(program)}:` : ''}/usr/local/bin:/usr/bin:/bin`,
    HOME: home,
    TMPDIR: home,
    USER: 'student',
    LANG: 'C.UTF-8',
    TERM: 'xterm',
    // Each further arena reserves 64 MB of addresses.
    MALLOC_ARENA_MAX: '1',
    ...request.env,
  };
}

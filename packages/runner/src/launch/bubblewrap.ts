import { chmodSync, chownSync, lstatSync, readdirSync, readlinkSync, statfsSync } from 'node:fs';
import { posix } from 'node:path';
import { once } from 'es-toolkit';
import { execa } from 'execa';
import { MEGABYTE } from '../program/limits.ts';
import { kernelLimits, studentEnvironment } from './confinement.ts';
import { FILE_COST } from './home-folder.ts';
import type { Launcher, LaunchRequest } from './launcher.ts';
import { type Placement, startLocally } from './local-process.ts';
import { findProgram, IS_LINUX, IS_ROOT, NOBODY, requireProgram } from './platform.ts';

const HOME = '/tmp/submission';
const ORIGINAL = '/submission';
const COPY_AND_RUN = `cp -R ${ORIGINAL} ${HOME} && cd "$1" && shift && exec "$@"`;

/** The kernel exempts root from the process limit, so root starts the sandbox as nobody. */
const IDENTITY = IS_ROOT ? { uid: NOBODY, gid: NOBODY } : {};

/** Not all of /usr: containers often keep their own files in /usr/src. */
const SYSTEM_PATHS = [
  ...['bin', 'lib', 'lib64'].flatMap((name) => [`/${name}`, `/usr/${name}`, `/usr/local/${name}`]),
  ...['/usr/libexec', '/usr/include', '/usr/local/include', '/usr/share'],
  ...['/etc/alternatives', '/etc/ld.so.cache', '/nix/store'],
];

export const bubblewrap: Launcher = {
  changesUser: IS_ROOT,
  async start(request, streams) {
    if (IS_ROOT) {
      chownSync(request.folder, 0, NOBODY);
      chmodSync(request.folder, request.access === 'in-place' ? 0o770 : 0o750);
    }
    const cwd = posix.join(HOME, request.cwd);
    const placement: Placement = {
      command: [
        requireProgram('bwrap', 'bubblewrap'),
        ...(await isolation()),
        ...mounts(request),
        ...(request.access ? ['--chdir', cwd] : []),
        '--',
        ...['prlimit', ...kernelLimits(request), '--'],
        ...(request.access ? [] : ['sh', '-c', COPY_AND_RUN, 'launch', cwd]),
        ...request.command,
      ],
      options: { cwd: '/', env: studentEnvironment(request, HOME), ...IDENTITY },
      home: HOME,
      diskUsed: (pids) => sandboxDiskUsed(pids) - request.folderBytes,
      release: async () => {},
    };
    return startLocally(placement, streams);
  },
};

/** Why programs cannot run in bubblewrap here, and what to do about it. */
export async function sandboxProblem(): Promise<string | undefined> {
  if (!IS_LINUX)
    return 'The sandbox, bubblewrap, runs only on Linux. Use WSL, or a Linux container or machine.';
  const bwrap = findProgram('bwrap');
  if (!bwrap)
    return 'The sandbox, bubblewrap, is not installed. Install it with: sudo apt install bubblewrap';
  const trial = await execa(
    bwrap,
    [...(await isolation()), ...system(), '--size', '4096', '--tmpfs', '/tmp', '--', 'prlimit', '--version'],
    { ...IDENTITY, cwd: '/', env: { PATH: '/usr/bin:/bin' }, stdin: 'ignore', reject: false },
  );
  if (!trial.failed) return undefined;
  return (
    `The sandbox, bubblewrap, does not work here (${trial.stderr.trim() || trial.originalMessage}). ` +
    'It needs unprivileged user namespaces, and version 0.7 or newer: sudo apt install bubblewrap'
  );
}

const isolation = once(async (): Promise<string[]> => {
  const help = await execa(requireProgram('bwrap', 'bubblewrap'), ['--help'], { reject: false });
  return [
    ...['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--die-with-parent', '--hostname', 'sandbox'],
    // A nested namespace could mount a disk of any size.
    ...(help.stdout.includes('--disable-userns') ? ['--disable-userns'] : []),
  ];
});

function mounts({ folder, folderBytes, access, limits, reads }: LaunchRequest): string[] {
  // A megabyte over, so that the watchdog sees the limit passed.
  const size = Math.ceil((limits.diskMegabytes + 1) * MEGABYTE) + folderBytes;
  const unseen = reads.filter((path) => !SYSTEM_PATHS.some((seen) => `${path}/`.startsWith(`${seen}/`)));
  return [
    ...system(),
    ...['--size', String(size), '--tmpfs', '/tmp'],
    ...unseen.flatMap((path) => ['--ro-bind', path, path]),
    ...[access === 'in-place' ? '--bind' : '--ro-bind', folder, access ? HOME : ORIGINAL],
    ...['--remount-ro', '/dev', '--remount-ro', '/'],
  ];
}

const system = once((): string[] => {
  // Distributions keep the JDK's settings and Python's site file in /etc.
  const systemMounts = [
    ...SYSTEM_PATHS,
    ...readdirSync('/etc')
      .filter((name) => /^(java|python3|crypto-policies)/.test(name))
      .map((name) => `/etc/${name}`),
  ].flatMap((path) => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    return stats.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
  });
  return [...systemMounts, '--proc', '/proc', '--dev', '/dev'];
});

/** The sandbox's disk is reached through its third process, as the first two are bubblewrap's own. */
function sandboxDiskUsed(pids: readonly number[]): number {
  try {
    const { blocks, bfree, bsize, files, ffree } = statfsSync(`/proc/${pids[2]}/root${HOME}/..`);
    return Math.max((blocks - bfree) * bsize, (files - ffree) * FILE_COST);
  } catch {
    return 0;
  }
}

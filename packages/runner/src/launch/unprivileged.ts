import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, lchownSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { kernelLimits, studentEnvironment } from './confinement.ts';
import { makeHome } from './home-folder.ts';
import type { Launcher } from './launcher.ts';
import { type Placement, startLocally } from './local-process.ts';
import { noNetworkWrapper } from './no-network.ts';
import { IS_LINUX, IS_ROOT, killIfAlive, requireProgram } from './platform.ts';
import { allProcesses, field, readProc } from './proc.ts';

/** Ids that neither Debian nor systemd hands out. */
const USER_IDS = { from: 60_600, to: 61_100 };
const SHARED_FOLDERS = ['/tmp', '/var/tmp', '/dev/shm'];

/** For root without namespaces: each launch runs as a user of its own, who owns only its home and has no network. */
export const unprivileged: Launcher = {
  changesUser: true,
  async start(request, streams, scratch) {
    if (!IS_LINUX || !IS_ROOT) throw new Error('Only root, on Linux, can run programs as another user.');
    const setpriv = requireProgram('setpriv', 'util-linux');
    const noNetwork = await noNetworkWrapper(scratch);
    const place = makeHome(request, scratch);
    const { uid, lock } = await claimUser();
    handOver(place.home, uid);
    const forget = scratch.atEnd(() => evict(uid));
    const asUser = [`--reuid=${uid}`, `--regid=${uid}`, '--clear-groups', '--no-new-privs'];
    const limited = [noNetwork, 'prlimit', ...kernelLimits(request), '--', ...request.command];
    const placement: Placement = {
      ...place,
      command: [setpriv, ...asUser, '--pdeathsig', 'KILL', '--', ...limited],
      options: { cwd: join(place.home, request.cwd), env: studentEnvironment(request, place.home) },
      async release() {
        while (evict(uid)) await setTimeout(1);
        forget();
        if (request.access === 'in-place') handOver(place.home, 0);
        await place.release();
        lock.close();
      },
    };
    return startLocally(placement, streams);
  },
};

/** The lock is an abstract socket, which the kernel frees even if we are killed. */
async function claimUser(): Promise<{ uid: number; lock: Server }> {
  for (let attempt = 0; attempt < 1000; attempt++) {
    const uid = randomInt(USER_IDS.from, USER_IDS.to);
    if (processesOf(uid).length > 0 || readProc('/etc/passwd').includes(`:${uid}:`)) continue;
    const lock = createServer((socket) => socket.destroy()).listen({
      path: `\0gamemark-user-${uid}`,
      exclusive: true,
    });
    const [outcome] = await Promise.allSettled([once(lock.unref(), 'listening')]);
    if (outcome.status === 'fulfilled') return { uid, lock };
  }
  throw new Error(`No user id from ${USER_IDS.from} to ${USER_IDS.to} is free to run a program as.`);
}

function handOver(home: string, uid: number): void {
  for (const path of ['', ...readdirSync(home, { recursive: true, encoding: 'utf8' })])
    lchownSync(join(home, path), uid, uid);
  chmodSync(home, 0o700);
}

/** Kills the user's processes and removes its files from shared folders. Says whether any still ran. */
function evict(uid: number): boolean {
  const running = processesOf(uid);
  running.forEach(killIfAlive);
  for (const folder of SHARED_FOLDERS.filter((path) => lstatSync(path, { throwIfNoEntry: false })))
    for (const path of readdirSync(folder).map((name) => join(folder, name)))
      if (lstatSync(path, { throwIfNoEntry: false })?.uid === uid)
        rmSync(path, { recursive: true, force: true });
  return running.length > 0;
}

function processesOf(uid: number): number[] {
  return allProcesses().filter((pid) => {
    const status = readProc(`/proc/${pid}/status`);
    const isDead = /^State:\s+Z/m.test(status) && field(status, 'Threads') <= 1;
    return field(status, 'Uid') === uid && !isDead;
  });
}

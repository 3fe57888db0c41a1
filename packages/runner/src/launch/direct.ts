import { join } from 'node:path';
import { kernelLimits, studentEnvironment } from './confinement.ts';
import { makeHome } from './home-folder.ts';
import type { LaunchedProcess, Launcher, Streams } from './launcher.ts';
import { type Placement, startLocally } from './local-process.ts';
import { findProgram, IS_LINUX, IS_WINDOWS } from './platform.ts';

/** No sandbox: the program runs as the user, in a copy of its folder. */
export const direct: Launcher = {
  changesUser: false,
  async start(request, streams, scratch) {
    const place = makeHome(request, scratch);
    const prlimit = IS_LINUX && findProgram('prlimit');
    const setpriv = IS_LINUX && findProgram('setpriv');
    // The process limit would count all that the user is running.
    const limited: Placement['command'] = prlimit
      ? [prlimit, ...kernelLimits(request, { countsProcesses: false }), '--', ...request.command]
      : request.command;
    const env = IS_WINDOWS ? { ...process.env, ...request.env } : studentEnvironment(request, place.home);
    const placement: Placement = {
      ...place,
      command: setpriv ? [setpriv, '--pdeathsig', 'KILL', '--', ...limited] : limited,
      options: { cwd: join(place.home, request.cwd), env: { ...env, PATH: process.env.PATH } },
    };
    return startLocally(placement, streams);
  },
};

/** The user's own command, through their shell and with their environment. */
export function startTypedCommand(
  command: string,
  folder: string,
  streams: Streams,
): Promise<LaunchedProcess> {
  // C's stdio holds its output back on a pipe.
  const stdbuf = IS_LINUX && findProgram('stdbuf');
  const placement: Placement = {
    command: stdbuf ? [stdbuf, '-o0', '/bin/sh', '-c', command] : [command],
    options: { cwd: folder, env: { ...process.env, PYTHONUNBUFFERED: '1' }, shell: !stdbuf },
    home: folder,
    diskUsed: () => 0,
    release: async () => {},
  };
  return startLocally(placement, streams);
}

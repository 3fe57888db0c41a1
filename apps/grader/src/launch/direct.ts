import { join } from 'node:path';
import { kernelLimits, studentEnvironment } from './confinement.ts';
import { makeHome } from './home-folder.ts';
import { findProgram, IS_LINUX, IS_WINDOWS } from './host.ts';
import type { Launcher, LaunchRequest, Placement } from './launch-types.ts';
import type { Scratch } from './scratch.ts';

/** No sandbox: the program runs as the user, in a copy of its folder. */
export const direct: Launcher = {
  changesUser: false,
  async place(request: LaunchRequest, scratch: Scratch): Promise<Placement> {
    const place = makeHome(request, scratch);
    const prlimit = IS_LINUX && findProgram('prlimit');
    const setpriv = IS_LINUX && findProgram('setpriv');
    // The process limit would count all that the user is running.
    const limited: Placement['command'] = prlimit
      ? [prlimit, ...kernelLimits(request, { countsProcesses: false }), '--', ...request.command]
      : request.command;
    const env = IS_WINDOWS ? { ...process.env, ...request.env } : studentEnvironment(request, place.home);
    return {
      ...place,
      command: setpriv ? [setpriv, '--pdeathsig', 'KILL', '--', ...limited] : limited,
      options: { cwd: join(place.home, request.cwd), env: { ...env, PATH: process.env.PATH } },
    };
  },
};

/** The user's own command, through their shell and with their environment. */
export function placeTypedCommand(command: string, folder: string): Placement {
  // C's stdio holds its output back on a pipe.
  const stdbuf = IS_LINUX && findProgram('stdbuf');
  return {
    command: stdbuf ? [stdbuf, '-o0', '/bin/sh', '-c', command] : [command],
    options: { cwd: folder, env: { ...process.env, PYTHONUNBUFFERED: '1' }, shell: !stdbuf },
    home: folder,
    diskUsed: () => 0,
    release: async () => {},
  };
}

import { execaSync } from 'execa';
import type { LaunchRequest } from './launcher.ts';
import { findProgram, IS_LINUX } from './platform.ts';
import { processTree } from './proc.ts';

/** The request under a terminal that does not echo, where this machine can give one. */
export function onTerminal(request: LaunchRequest): LaunchRequest | undefined {
  const script = IS_LINUX && findProgram('script');
  if (!script) return undefined;
  const quoted = request.command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  const inside = `stty cols 200 rows 50; exec ${quoted}`;
  const command = [script, '--quiet', '--return', '--echo=never', '-c', inside, '/dev/null'] as const;
  return { ...request, command, env: { ...request.env, SHELL: '/bin/sh' } };
}

/** Whether the program below `pid` has set its terminal to hand over each key as it is pressed. */
export function takesKeys(pid: number): boolean {
  const terminal = `/proc/${processTree(pid).at(-1)?.pid}/fd/0`;
  return (
    execaSync('stty', ['--all', '--file', terminal], { reject: false }).stdout?.includes('-icanon') ?? false
  );
}

import { afterAll } from 'vitest';
import type { BuildRequest } from '../../src/build/built.ts';
import { sandboxProblem } from '../../src/launch/bubblewrap.ts';
import type { Limits } from '../../src/program/limits.ts';
import { openRunner, type RunnerOptions } from '../../src/runner.ts';

export const LIMITS: Limits = {
  cpuSeconds: 5,
  wallSeconds: 8,
  memoryMegabytes: 512,
  processes: 64,
  outputKilobytes: 1024,
  diskMegabytes: 64,
};

export const lacksSandbox = (await sandboxProblem()) !== undefined;
export const BEST_LAUNCHER = lacksSandbox ? 'none' : 'bubblewrap';

export type Files = Record<string, string | Uint8Array>;
type Settings = Partial<Omit<BuildRequest, 'limits'>> & { limits?: Partial<Limits> };

export function requestFor(files: Files, settings: Settings = {}): BuildRequest {
  return {
    files: Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content) })),
    languages: [],
    javaRelease: null,
    prompts: [],
    entryHints: [],
    seed: 1,
    keepsPauses: true,
    ...settings,
    limits: { ...LIMITS, ...settings.limits },
  };
}

/** A runner that opens on first use and closes with the suite. */
export function useRunner(options: RunnerOptions) {
  let opened: ReturnType<typeof openRunner> | undefined;
  const runner = () => {
    opened ??= openRunner(options);
    return opened;
  };
  afterAll(async () => (await opened)?.close());
  const build = async (files: Files, settings?: Settings) =>
    (await runner()).build(requestFor(files, settings));
  const program = async (files: Files, settings?: Settings) => {
    const built = await build(files, settings);
    if (!built.ok || !built.program) throw new Error(`No program: ${JSON.stringify(built)}`);
    return built.program;
  };
  const start = async (files: Files, settings?: Settings) => (await program(files, settings)).start();
  return { runner, build, program, start };
}

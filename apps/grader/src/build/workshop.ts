import { kernelShowsWaiting } from '../converse/kernel-waiting.ts';
import { Prompts } from '../converse/prompts.ts';
import { Runner } from '../converse/runner.ts';
import type { SubmissionFile } from '../intake/submission.ts';
import { IS_LINUX, NOBODY } from '../launch/host.ts';
import { LAUNCHERS } from '../launch/launchers.ts';
import { buildEntry } from './build-entry.ts';
import { NO_SOURCE } from './compiling.ts';
import { chooseEntries } from './entry.ts';
import type { Language } from './language.ts';
import { LANGUAGE_TABLE } from './languages/index.ts';
import { crashReader } from './manner.ts';
import { isSourceIn } from './sources.ts';
import { findToolchain, MissingToolchain, type Toolchain } from './toolchain.ts';
import type { BuildFailure, Workshop, WorkshopOptions } from './workshop-types.ts';

const LANGUAGES = Object.values(LANGUAGE_TABLE);

export async function openWorkshop(options: WorkshopOptions): Promise<Workshop> {
  const launcher = LAUNCHERS[options.launcher];
  const wanted = options.waiting ?? process.env.GAMEMARK_WAITING;
  const isKernel =
    wanted !== 'portable' && (await kernelShowsWaiting(launcher.changesUser ? NOBODY : undefined));
  const runner = new Runner(launcher, {
    waiting: isKernel ? 'kernel' : 'portable',
    isMetered: IS_LINUX && wanted !== 'portable',
    usesHosts: wanted !== 'kernel' && wanted !== 'portable',
    startsAhead: options.startsAhead,
  });
  const toolchains = new Map<Language, Promise<Toolchain>>();
  const toolchainOf = (language: Language): Promise<Toolchain> => {
    const toolchain =
      toolchains.get(language) ??
      findToolchain(language.toolchain, launcher.changesUser ? runner.scratch : undefined);
    toolchains.set(language, toolchain);
    return toolchain;
  };

  let warming: Promise<unknown> | undefined;

  return {
    waiting: runner.waiting,

    warmUp(files) {
      warming = Promise.allSettled(
        languagesIn(files).map(async (language) => {
          const toolchain = await toolchainOf(language);
          await language.warmUp?.(runner, toolchain);
        }),
      );
    },

    async toolchain(id) {
      const { version, path } = await toolchainOf(LANGUAGE_TABLE[id]);
      return `${version}, ${path}`;
    },

    async build(request) {
      let failure: BuildFailure | undefined;
      for (const entry of chooseEntries(request)) {
        const outcome = await buildEntry(request, entry, await toolchainOf(entry.language), runner);
        if (outcome.ok) return outcome;
        failure ??= outcome;
      }
      return failure ?? NO_SOURCE;
    },

    command(command, folder, { limits, prompts }) {
      const manner = {
        // V8 keeps a timer of its own, unless we start Node ourselves and turn it off.
        prompts: Object.assign(new Prompts(prompts, true), { hasStandingTimer: true }),
        mayPause: true,
        isConcurrent: true,
        readCrash: crashReader(LANGUAGES, []),
      };
      return {
        isCommand: true,
        isRepeatable: false,
        mayPause: true,
        mayReadClock: true,
        start: () => runner.startCommand(command, folder, limits, manner),
      };
    },

    async fingerprint({ files }) {
      const versions = languagesIn(files).map(
        async (language) => `${language.title} ${await versionOf(toolchainOf(language))}`,
      );
      return [
        `launcher ${options.launcher}`,
        `${runner.waiting} waiting`,
        ...(runner.usesHosts ? ['hosts'] : []),
        ...(await Promise.all(versions)),
      ].join(', ');
    },

    async close() {
      await warming;
      await runner.scratch.close();
    },
  };
}

function languagesIn(files: readonly SubmissionFile[]): Language[] {
  return LANGUAGES.filter((language) => files.some(({ path }) => isSourceIn(language, path)));
}

async function versionOf(toolchain: Promise<Toolchain>): Promise<string> {
  try {
    return (await toolchain).version;
  } catch (error) {
    if (error instanceof MissingToolchain) return 'missing';
    throw error;
  }
}

import { memoize } from 'es-toolkit';
import { buildEntry } from './build/build-entry.ts';
import type { BuildFailure, BuildRequest, Built } from './build/built.ts';
import { NO_SOURCE } from './build/compiling.ts';
import type { Language } from './build/language.ts';
import { findToolchain, MissingToolchain, type Toolchain } from './build/toolchain.ts';
import { crashReader } from './build/traits.ts';
import { kernelShowsWaiting } from './conversation/kernel-waiting.ts';
import { Prompts } from './conversation/prompts.ts';
import { Starter } from './conversation/starter.ts';
import { chooseEntries } from './entry-points.ts';
import type { SubmissionFile } from './files/submission-file.ts';
import { LANGUAGE_TABLE, languagesIn } from './languages/table.ts';
import { LAUNCHERS, type LauncherName } from './launch/choose-launcher.ts';
import { IS_LINUX, NOBODY } from './launch/platform.ts';
import type { Program } from './program/conversation.ts';
import type { LanguageId } from './program/language-ids.ts';

export interface RunnerOptions {
  /** As `chooseLauncher` gives it. */
  launcher: LauncherName;
  /** Forces one way of telling that a program waits for input, and a new process for each launch. */
  waiting?: 'kernel' | 'portable';
  /** For one program at a time: a spare core makes each launch while the last is still in play. */
  startsAhead?: boolean;
}

/** Builds and launches programs for one run, keeping what is worth sharing warm. */
export interface Runner {
  waiting: 'kernel' | 'portable';
  /** The version and place of a language's compiler or interpreter. Throws if there is none. */
  toolchain(language: LanguageId): Promise<string>;
  /** Gets the toolchain for these files ready in the background. Any failure shows in `build`. */
  warmUp(files: readonly SubmissionFile[]): void;
  /** Throws when the fault is ours, such as a missing compiler. */
  build(request: BuildRequest): Promise<Built | BuildFailure>;
  /** A command that runs as typed, in `folder`, outside any sandbox. */
  command(command: string, folder: string, request: Pick<BuildRequest, 'limits' | 'prompts'>): Program;
  /** The launcher, the way of waiting and the toolchain that these files would get. Quick. */
  fingerprint(files: readonly SubmissionFile[]): Promise<string>;
  close(): Promise<void>;
}

export async function openRunner(options: RunnerOptions): Promise<Runner> {
  const launcher = LAUNCHERS[options.launcher];
  const wanted = options.waiting ?? process.env.GAMEMARK_WAITING;
  const isKernel =
    wanted !== 'portable' && (await kernelShowsWaiting(launcher.changesUser ? NOBODY : undefined));
  const starter = new Starter(launcher, {
    waiting: isKernel ? 'kernel' : 'portable',
    isMetered: IS_LINUX && wanted !== 'portable',
    usesHosts: wanted !== 'kernel' && wanted !== 'portable',
    startsAhead: options.startsAhead,
  });
  const toolchainOf = memoize((language: Language) =>
    findToolchain(language.toolchain, launcher.changesUser ? starter.scratch : undefined),
  );

  let warming: Promise<unknown> | undefined;

  return {
    waiting: starter.options.waiting,

    warmUp(files) {
      warming = Promise.allSettled(
        languagesIn(files).map(async (language) => {
          const toolchain = await toolchainOf(language);
          await language.warmUp?.(starter, toolchain);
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
        const outcome = await buildEntry(request, entry, await toolchainOf(entry.language), starter);
        if (outcome.ok) return outcome;
        failure ??= outcome;
      }
      return failure ?? NO_SOURCE;
    },

    command(command, folder, { limits, prompts }) {
      const traits = {
        // V8 keeps a timer of its own, unless we start Node ourselves and turn it off.
        prompts: Object.assign(new Prompts(prompts, true), { hasStandingTimer: true }),
        mayPause: true,
        isConcurrent: true,
        readCrash: crashReader(Object.values(LANGUAGE_TABLE), []),
      };
      return {
        isCommand: true,
        isRepeatable: false,
        mayPause: true,
        mayReadClock: true,
        start: () => starter.startCommand(command, folder, limits, traits),
      };
    },

    async fingerprint(files) {
      const versions = languagesIn(files).map(
        async (language) => `${language.title} ${await versionOf(toolchainOf(language))}`,
      );
      return [
        `launcher ${options.launcher}`,
        `${starter.options.waiting} waiting`,
        ...(starter.options.usesHosts ? ['hosts'] : []),
        ...(await Promise.all(versions)),
      ].join(', ');
    },

    async close() {
      await warming;
      await starter.scratch.close();
    },
  };
}

async function versionOf(toolchain: Promise<Toolchain>): Promise<string> {
  try {
    return (await toolchain).version;
  } catch (error) {
    if (error instanceof MissingToolchain) return 'missing';
    throw error;
  }
}

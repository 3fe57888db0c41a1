import { posix } from 'node:path';
import type { Limits } from '@gamemark/assignments';
import type { Conversation, Patience, Program } from '../converse/conversation.ts';
import { exitEnding } from '../converse/ending.ts';
import { Host, UNTIL_HOST_REPLIES } from '../converse/host.ts';
import { CPU_SECONDS_PER_REPLY, type Manner } from '../converse/runner.ts';
import { untilMarker } from '../converse/waiting.ts';
import { folderSize } from '../launch/home-folder.ts';
import type { LaunchRequest } from '../launch/launch-types.ts';
import type { BuildJob, Command, Hosting } from './language.ts';
import { hasHabit, isSeeded, mannerOf, pacingOf } from './manner.ts';
import { formatLaunch, type LaunchSeed, launchSeed, type Pacing } from './seeding/launch-seed.ts';

type Launch = (seed: LaunchSeed) => Command;

/** A host's launches share the order of their sets. From this number on, each gets a process of its own. */
export const FIRST_WITH_FRESH_HASHES = 10_001;
/** The limits of a launch with `brief` patience. */
const BRIEF = { cpuSeconds: 1, wallSeconds: 2 };

/** Starts what was built in one scratch folder, and stops it all at the end. */
export class Launches {
  readonly #job: BuildJob;
  readonly #manner: Manner;
  readonly #pacing: Pacing;
  readonly #folderBytes: number;
  readonly #host?: Host;
  readonly #started: Promise<Conversation | undefined>[] = [];

  constructor(job: BuildJob, hosting?: Hosting) {
    const { runner, request } = job;
    this.#job = job;
    this.#manner = mannerOf(job);
    this.#pacing = pacingOf(job);
    this.#folderBytes = folderSize(job.folder);
    const { readCrash } = this.#manner;
    this.#host =
      hosting &&
      new Host({
        startProcess: () =>
          this.#track(
            runner.startHelper(this.#requestFor(hosting.command), UNTIL_HOST_REPLIES, this.#manner),
          ),
        tidy: hosting.tidy,
        endingOf: (code, output) => exitEnding({ code, signal: null }, output, request.limits, readCrash),
      });
  }

  /** The program: in its host if it has one, and else with a new process for each launch. */
  program(launch: Launch, hosting?: Hosting): Program {
    const { entry } = this.#job;
    const host = this.#host;
    const main = hosting?.main;
    const inOwnProcess = this.#inOwnProcess(launch);
    return {
      isRepeatable: isSeeded(entry),
      mayReadClock: hasHabit(entry, 'readsClock'),
      mayPause: this.#manner.mayPause,
      start: (number = 1, patience = 'full') => {
        const needsOwnHashes = hosting?.sharesHashSeed && number >= FIRST_WITH_FRESH_HASHES;
        return host && main !== undefined && !needsOwnHashes
          ? host.launch(this.#seedText(number), main, this.#limits(patience), CPU_SECONDS_PER_REPLY)
          : inOwnProcess(number, patience);
      },
    };
  }

  /** A class of ours, which ends each reply with `prompt`. Each reply may take the full CPU time. */
  startTool(className: string, command: Command, prompt: string, launch: number): Promise<Conversation> {
    const { runner, request } = this.#job;
    // Numbers below 0 keep these launches apart from those of play.
    const seed = this.#seedText(-launch);
    return (
      this.#host?.launch(seed, className, request.limits, request.limits.cpuSeconds) ??
      this.#track(runner.startHelper(this.#requestFor(command, seed), untilMarker(prompt)))
    );
  }

  async stop(): Promise<void> {
    await Promise.all(this.#started.map(async (starting) => (await starting)?.stop()));
  }

  #inOwnProcess(launch: Launch): (number: number, patience: Patience) => Promise<Conversation> {
    const { runner } = this.#job;
    const { mayPause, isConcurrent } = this.#manner;
    const startsAhead = runner.startsAhead && runner.waiting === 'kernel' && !mayPause && !isConcurrent;
    const start = (number: number, patience: Patience): Promise<Conversation> => {
      const request = this.#requestFor(launch(this.#seed(number)), this.#seedText(number));
      return this.#track(runner.startProgram({ ...request, limits: this.#limits(patience) }, this.#manner));
    };
    let next: { number: number; conversation: Promise<Conversation> } | undefined;
    return async (number, patience) => {
      const started = patience === 'full' && next?.number === number ? next.conversation : undefined;
      if (started) next = undefined;
      const conversation = await (started ?? start(number, patience));
      // A program that ends or hangs at once is not worth a launch in advance.
      if (startsAhead && patience === 'full' && !conversation.opening.ending)
        next ??= { number: number + 1, conversation: start(number + 1, patience) };
      return conversation;
    };
  }

  #seed(number: number): LaunchSeed {
    const { seed, clockYear } = this.#job.request;
    return launchSeed(seed, number, clockYear);
  }

  #seedText(number: number): string {
    return formatLaunch(this.#seed(number), this.#pacing);
  }

  #limits(patience: Patience): Limits {
    const { limits } = this.#job.request;
    if (patience === 'full') return limits;
    const cpuSeconds = Math.min(limits.cpuSeconds, BRIEF.cpuSeconds);
    const wallSeconds = Math.min(limits.wallSeconds, this.#manner.mayPause ? Infinity : BRIEF.wallSeconds);
    return { ...limits, cpuSeconds, wallSeconds };
  }

  #track<Started extends Conversation>(starting: Promise<Started>): Promise<Started> {
    this.#started.push(starting.catch(() => undefined));
    return starting;
  }

  /** A host has no `seed` of its own, as each of its orders brings one. */
  #requestFor({ command, env, reads = [], access }: Command, seed?: string): LaunchRequest {
    const { toolchain, folder, entry, request } = this.#job;
    return {
      command,
      env: { ...toolchain.env, ...env, ...(seed && { GAMEMARK_LAUNCH: seed }) },
      countsLines: true,
      reads: [...toolchain.reads, ...reads],
      access,
      folder,
      folderBytes: this.#folderBytes,
      cwd: posix.dirname(entry.source.path),
      limits: request.limits,
      reservesAddresses: entry.language.reservesAddresses,
    };
  }
}

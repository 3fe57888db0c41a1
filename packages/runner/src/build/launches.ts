import { posix } from 'node:path';
import { Host, UNTIL_HOST_REPLIES } from '../conversation/host.ts';
import { CPU_SECONDS_PER_REPLY, type ProgramTraits } from '../conversation/starter.ts';
import { untilMarker } from '../conversation/waiting.ts';
import { folderSize } from '../launch/home-folder.ts';
import type { LaunchRequest } from '../launch/launcher.ts';
import type { Conversation, Patience, Program } from '../program/conversation.ts';
import { exitEnding } from '../program/ending.ts';
import { formatLaunch, type LaunchSeed, launchSeed, type Pacing } from '../program/launch-seed.ts';
import type { Limits } from '../program/limits.ts';
import type { BuildJob, Command, Hosting } from './language.ts';
import { hasHabit, isSeeded, pacingOf, traitsOf } from './traits.ts';

type Launch = (seed: LaunchSeed) => Command;

/** A host's launches share the order of their sets. From this number on, each gets a process of its own. */
export const FIRST_WITH_FRESH_HASHES = 10_001;
/** The limits of a launch with `brief` patience. */
const BRIEF = { cpuSeconds: 1, wallSeconds: 2 };

/** Starts what was built in one scratch folder, and stops it all at the end. */
export class Launches {
  private readonly traits: ProgramTraits;
  private readonly pacing: Pacing;
  private readonly folderBytes: number;
  private readonly host?: Host;
  private readonly started: Promise<Conversation | undefined>[] = [];

  constructor(
    private readonly job: BuildJob,
    hosting?: Hosting,
  ) {
    const { starter, request } = job;
    this.traits = traitsOf(job);
    this.pacing = pacingOf(job);
    this.folderBytes = folderSize(job.folder);
    const { readCrash } = this.traits;
    this.host =
      hosting &&
      new Host({
        startProcess: () =>
          this.track(starter.startHelper(this.requestFor(hosting.command), UNTIL_HOST_REPLIES, this.traits)),
        tidy: hosting.tidy,
        endingOf: (code, output) => exitEnding({ code, signal: null }, output, request.limits, readCrash),
      });
  }

  /** The program: in its host if it has one, and else with a new process for each launch. */
  program(launch: Launch, hosting?: Hosting): Program {
    const { entry } = this.job;
    const host = this.host;
    const main = hosting?.main;
    const inOwnProcess = this.inOwnProcess(launch);
    return {
      isRepeatable: isSeeded(entry),
      mayReadClock: hasHabit(entry, 'readsClock'),
      mayPause: this.traits.mayPause,
      start: (number = 1, patience = 'full') => {
        const needsOwnHashes = hosting?.sharesHashSeed && number >= FIRST_WITH_FRESH_HASHES;
        return host && main !== undefined && !needsOwnHashes
          ? host.launch(this.seedText(number), main, this.limits(patience), CPU_SECONDS_PER_REPLY)
          : inOwnProcess(number, patience);
      },
    };
  }

  /** A class of ours, which ends each reply with `prompt`. Each reply may take the full CPU time. */
  startTool(className: string, command: Command, prompt: string, launch: number): Promise<Conversation> {
    const { starter, request } = this.job;
    // Numbers below 0 keep these launches apart from those of play.
    const seed = this.seedText(-launch);
    return (
      this.host?.launch(seed, className, request.limits, request.limits.cpuSeconds) ??
      this.track(starter.startHelper(this.requestFor(command, seed), untilMarker(prompt)))
    );
  }

  async stop(): Promise<void> {
    await Promise.all(this.started.map(async (starting) => (await starting)?.stop()));
  }

  private inOwnProcess(launch: Launch): (number: number, patience: Patience) => Promise<Conversation> {
    const { starter } = this.job;
    const { mayPause, isConcurrent } = this.traits;
    const startsAhead =
      starter.options.startsAhead && starter.options.waiting === 'kernel' && !mayPause && !isConcurrent;
    const start = (number: number, patience: Patience): Promise<Conversation> => {
      const request = this.requestFor(launch(this.seed(number)), this.seedText(number));
      return this.track(starter.startProgram({ ...request, limits: this.limits(patience) }, this.traits));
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

  private seed(number: number): LaunchSeed {
    const { seed, clockYear } = this.job.request;
    return launchSeed(seed, number, clockYear);
  }

  private seedText(number: number): string {
    return formatLaunch(this.seed(number), this.pacing);
  }

  private limits(patience: Patience): Limits {
    const { limits } = this.job.request;
    if (patience === 'full') return limits;
    const cpuSeconds = Math.min(limits.cpuSeconds, BRIEF.cpuSeconds);
    const wallSeconds = Math.min(limits.wallSeconds, this.traits.mayPause ? Infinity : BRIEF.wallSeconds);
    return { ...limits, cpuSeconds, wallSeconds };
  }

  private track<Started extends Conversation>(starting: Promise<Started>): Promise<Started> {
    this.started.push(starting.catch(() => undefined));
    return starting;
  }

  /** A host has no `seed` of its own, as each of its orders brings one. */
  private requestFor({ command, env, reads = [], access }: Command, seed?: string): LaunchRequest {
    const { toolchain, folder, entry, request } = this.job;
    return {
      command,
      env: { ...toolchain.env, ...env, ...(seed && { GAMEMARK_LAUNCH: seed }) },
      countsLines: true,
      reads: [...toolchain.reads, ...reads],
      access,
      folder,
      folderBytes: this.folderBytes,
      cwd: posix.dirname(entry.source.path),
      limits: request.limits,
      reservesAddresses: entry.language.reservesAddresses,
    };
  }
}

import { posix } from 'node:path';
import type { Conversation, Program } from '../converse/conversation.ts';
import { exitEnding } from '../converse/ending.ts';
import { Host, UNTIL_HOST_REPLIES } from '../converse/host.ts';
import { CPU_SECONDS_PER_REPLY, type Manner } from '../converse/runner.ts';
import { untilMarker } from '../converse/waiting.ts';
import { folderSize } from '../launch/home-folder.ts';
import type { LaunchRequest } from '../launch/launch-types.ts';
import type { BuildJob, Command, Hosting } from './language.ts';
import { mannerOf, mayReadClock } from './manner.ts';

/** Starts what was built in one scratch folder, and stops it all at the end. */
export class Launches {
  readonly #job: BuildJob;
  readonly #manner: Manner;
  readonly #folderBytes: number;
  readonly #host?: Host;
  readonly #started: Promise<Conversation | undefined>[] = [];

  constructor(job: BuildJob, hosting?: Hosting) {
    const { runner, request } = job;
    this.#job = job;
    this.#manner = mannerOf(job);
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

  /** The program, with a new process for each launch. */
  inOwnProcess(launch: () => Command): Program {
    const { runner } = this.#job;
    const traits = this.#traits();
    const startsAhead =
      runner.startsAhead && runner.waiting === 'kernel' && !traits.mayReadClock && !traits.mayPause;
    const start = (): Promise<Conversation> =>
      this.#track(runner.startProgram(this.#requestFor(launch()), this.#manner));
    let next: Promise<Conversation> | undefined;
    return {
      ...traits,
      async start() {
        const current = next ?? start();
        next = undefined;
        const conversation = await current;
        // A program that ends or hangs at once is not worth a launch in advance.
        if (startsAhead && !conversation.opening.ending) next = start();
        return conversation;
      },
    };
  }

  /** The program, if it has a host to run `main` in. */
  inHost(main: string | undefined): Program | undefined {
    const host = this.#host;
    if (!host || main === undefined) return undefined;
    return { ...this.#traits(), start: () => host.launch(main, CPU_SECONDS_PER_REPLY) };
  }

  /** A class of ours, which ends each reply with `prompt`. Each reply may take the full CPU time. */
  startTool(className: string, command: Command, prompt: string): Promise<Conversation> {
    const { runner, request } = this.#job;
    return (
      this.#host?.launch(className, request.limits.cpuSeconds) ??
      this.#track(runner.startHelper(this.#requestFor(command), untilMarker(prompt)))
    );
  }

  async stop(): Promise<void> {
    await Promise.all(this.#started.map(async (starting) => (await starting)?.stop()));
  }

  #traits(): Omit<Program, 'start'> {
    return { mayPause: this.#manner.mayPause, mayReadClock: mayReadClock(this.#job) };
  }

  #track<Started extends Conversation>(starting: Promise<Started>): Promise<Started> {
    this.#started.push(starting.catch(() => undefined));
    return starting;
  }

  #requestFor({ command, env, reads = [], access }: Command): LaunchRequest {
    const { toolchain, folder, entry, request } = this.#job;
    return {
      command,
      env: { ...toolchain.env, ...env },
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

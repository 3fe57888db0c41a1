// An order to a host is one line: ">seed name" runs that class or script, ">text" is typed into it, and "!" stops it.
// A reply is the program's output, then MARK, then "???" if it waits for input, or else three digits of exit code.
import type { Limits } from '@gamemark/assignments';
import type { Conversation, Ending, Patience, Reply } from './conversation.ts';
import { failureToStart } from './ending.ts';
import type { Session } from './session.ts';
import type { Waiting } from './waiting.ts';

const MARK = '\0gamemark:';
const WAITS = '???';
/** Files that a program leaves open stay so until they are collected. */
const LAUNCHES_PER_PROCESS = 100;

export const UNTIL_HOST_REPLIES: Waiting = {
  patience: (read) => (stateIn(read()) === undefined ? Infinity : 0),
};

export interface HostOptions {
  startProcess(): Promise<Session>;
  tidy?(output: string): string;
  endingOf(exitCode: number, output: string): Ending;
}

/** Launches one student's program in a process that outlives the launch, and starts another when it must. */
export class Host {
  readonly #options: HostOptions;
  readonly #idle: { session: Session; launches: number }[] = [];

  constructor(options: HostOptions) {
    this.#options = options;
  }

  /** `seed` is what `formatLaunch` gives. */
  async launch(
    seed: string,
    main: string,
    limits: Limits,
    cpuSecondsPerReply: number,
  ): Promise<Conversation> {
    const { session, launches } = this.#idle.pop() ?? { session: await this.#startProcess(), launches: 0 };
    session.renewLimits(limits, cpuSecondsPerReply);
    const launch = new HostedLaunch(session, this.#options, async () => {
      if (launches + 1 < LAUNCHES_PER_PROCESS) this.#idle.push({ session, launches: launches + 1 });
      else await session.stop();
    });
    launch.opening = await launch.type(`${seed} ${main}`);
    return launch;
  }

  async #startProcess(): Promise<Session> {
    const session = await this.#options.startProcess();
    if (session.opening.ending) throw failureToStart(session.opening);
    return session;
  }
}

class HostedLaunch implements Conversation {
  opening: Reply = { text: '' };
  readonly #session: Session;
  readonly #options: HostOptions;
  readonly #release: () => Promise<void>;
  #isReplying = false;
  #ending?: Ending;
  #stopped?: Promise<void>;

  constructor(session: Session, options: HostOptions, release: () => Promise<void>) {
    this.#session = session;
    this.#options = options;
    this.#release = release;
  }

  async type(line: string): Promise<Reply> {
    if (this.#stopped) return { text: '', ending: this.#ending };
    this.#isReplying = true;
    const reply = await this.#session.type(`>${line}`);
    this.#isReplying = false;
    const { text, ending } = this.#read(reply);
    if (!ending) return { text };
    this.#ending = ending;
    this.#stopped ??= reply.ending ? this.#session.stop() : this.#release();
    return { text, ending };
  }

  /** The host ends with its input, after the program. */
  async closeInput(patience: Patience): Promise<Reply> {
    if (this.#stopped) return { text: '', ending: this.#ending };
    this.#isReplying = true;
    const reply = this.#read(await this.#session.closeInput(patience));
    this.#ending = reply.ending;
    this.#stopped ??= this.#session.stop();
    return reply;
  }

  stop(): Promise<void> {
    this.#stopped ??= this.#isReplying ? this.#session.stop() : this.#unwind();
    return this.#stopped;
  }

  async #unwind(): Promise<void> {
    const { ending } = await this.#session.type('!');
    if (!ending) await this.#release();
  }

  /** Without a state, the reply's ending is that of the whole process. */
  #read(reply: Reply): Reply {
    const { tidy, endingOf } = this.#options;
    const state = stateIn(reply.text);
    const printed = state ? reply.text.slice(0, -(MARK.length + WAITS.length)) : reply.text;
    const text = tidy?.(printed) ?? printed;
    if (!state || state === WAITS || reply.ending?.kind === 'limit') return { text, ending: reply.ending };
    return { text, ending: endingOf(Number(state), text) };
  }
}

function stateIn(reply: string): string | undefined {
  return reply.endsWith(MARK, reply.length - WAITS.length) ? reply.slice(-WAITS.length) : undefined;
}

// An order to a host is one line: ">Name" runs that class, ">text" is typed into it, and "!" stops it.
// A reply is the program's output, then MARK, then "?" if it waits for input and otherwise its exit code.
import type { Conversation, Ending, Reply } from './conversation.ts';
import type { Session } from './session.ts';
import type { Waiting } from './waiting.ts';

const MARK = '\0gamemark:';
const WAITS = '?';
/** Files that a program leaves open stay so until they are collected. */
const LAUNCHES_PER_PROCESS = 100;

export const UNTIL_HOST_REPLIES: Waiting = {
  patience: (read) => (stateIn(read()) === undefined ? Infinity : 0),
};

export interface HostOptions {
  startProcess(): Promise<Session>;
  /** Removes what shows of the host itself, such as its frames in a stack trace. */
  tidy(output: string): string;
  endingOf(exitCode: number, output: string): Ending;
}

/** Launches one student's classes in a process that outlives the launch, and starts another when it must. */
export class Host {
  readonly #options: HostOptions;
  readonly #idle: { session: Session; launches: number }[] = [];

  constructor(options: HostOptions) {
    this.#options = options;
  }

  async launch(className: string, cpuSecondsPerReply: number): Promise<Conversation> {
    const { session, launches } = this.#idle.pop() ?? { session: await this.#startProcess(), launches: 0 };
    session.renewLimits(cpuSecondsPerReply);
    const launch = new HostedLaunch(session, this.#options, async () => {
      if (launches + 1 < LAUNCHES_PER_PROCESS) this.#idle.push({ session, launches: launches + 1 });
      else await session.stop();
    });
    launch.opening = await launch.type(className);
    return launch;
  }

  async #startProcess(): Promise<Session> {
    const session = await this.#options.startProcess();
    const { text, ending } = session.opening;
    if (ending) throw new Error(`The Java host did not start: ${text.trim() || JSON.stringify(ending)}`);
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
    const state = reply.ending ? undefined : stateIn(reply.text);
    if (state === undefined) return this.#lastReply(reply);
    const text = this.#options.tidy(reply.text.slice(0, -MARK.length - 1));
    if (state === WAITS) return { text };
    this.#ending = this.#options.endingOf(Number(state), text);
    this.#stopped ??= this.#release();
    return { text, ending: this.#ending };
  }

  /** The process ends with its input, as a program's own would. */
  async closeInput(): Promise<Reply> {
    if (this.#stopped) return { text: '', ending: this.#ending };
    return this.#lastReply(await this.#session.closeInput());
  }

  stop(): Promise<void> {
    this.#stopped ??= this.#isReplying ? this.#session.stop() : this.#unwind();
    return this.#stopped;
  }

  async #unwind(): Promise<void> {
    const { ending } = await this.#session.type('!');
    if (!ending) await this.#release();
  }

  #lastReply({ text, ending }: Reply): Reply {
    this.#ending = ending;
    this.#stopped ??= this.#session.stop();
    return { text: this.#options.tidy(text), ending };
  }
}

function stateIn(reply: string): string | undefined {
  return reply.endsWith(MARK, reply.length - 1) ? reply.at(-1) : undefined;
}

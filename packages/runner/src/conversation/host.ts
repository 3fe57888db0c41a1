// An order to a host is one line: ">seed name" runs that class or script, ">text" is typed into it, and "!" stops it.
// A reply is the program's output, then MARK, then "???" if it waits for input, or else three digits of exit code.

import type { Conversation, Ending, Patience, Reply } from '../program/conversation.ts';
import { failureToStart } from '../program/ending.ts';
import type { Limits } from '../program/limits.ts';
import type { ProcessConversation } from './process-conversation.ts';
import type { Waiting } from './waiting.ts';

const MARK = '\0gamemark:';
const WAITS = '???';
/** A host is replaced after so many launches, as the files that a program leaves open pile up in it. */
const LAUNCHES_PER_PROCESS = 100;

export const UNTIL_HOST_REPLIES: Waiting = {
  patience: (read) => (stateIn(read()) === undefined ? Infinity : 0),
};

export interface HostOptions {
  startProcess(): Promise<ProcessConversation>;
  tidy?(output: string): string;
  endingOf(exitCode: number, output: string): Ending;
}

/** Launches one student's program in a process that outlives the launch, and starts another when it must. */
export class Host {
  private readonly idle: { hostProcess: ProcessConversation; launches: number }[] = [];

  constructor(private readonly options: HostOptions) {}

  /** `seed` is what `formatLaunch` gives. */
  async launch(
    seed: string,
    main: string,
    limits: Limits,
    cpuSecondsPerReply: number,
  ): Promise<Conversation> {
    const { hostProcess, launches } = this.idle.pop() ?? {
      hostProcess: await this.startProcess(),
      launches: 0,
    };
    hostProcess.renewLimits(limits, cpuSecondsPerReply);
    const launch = new HostedLaunch(hostProcess, this.options, async () => {
      if (launches + 1 < LAUNCHES_PER_PROCESS) this.idle.push({ hostProcess, launches: launches + 1 });
      else await hostProcess.stop();
    });
    launch.opening = await launch.type(`${seed} ${main}`);
    return launch;
  }

  private async startProcess(): Promise<ProcessConversation> {
    const hostProcess = await this.options.startProcess();
    if (hostProcess.opening.ending) throw failureToStart(hostProcess.opening);
    return hostProcess;
  }
}

class HostedLaunch implements Conversation {
  opening: Reply = { text: '' };
  private isReplying = false;
  private ending?: Ending;
  private stopped?: Promise<void>;

  constructor(
    private readonly hostProcess: ProcessConversation,
    private readonly options: HostOptions,
    private readonly release: () => Promise<void>,
  ) {}

  async type(line: string): Promise<Reply> {
    if (this.stopped) return { text: '', ending: this.ending };
    this.isReplying = true;
    const reply = await this.hostProcess.type(`>${line}`);
    this.isReplying = false;
    const { text, ending } = this.read(reply);
    if (!ending) return { text };
    this.ending = ending;
    this.stopped ??= reply.ending ? this.hostProcess.stop() : this.release();
    return { text, ending };
  }

  /** The host ends with its input, after the program. */
  async closeInput(patience: Patience): Promise<Reply> {
    if (this.stopped) return { text: '', ending: this.ending };
    this.isReplying = true;
    const reply = this.read(await this.hostProcess.closeInput(patience));
    this.ending = reply.ending;
    this.stopped ??= this.hostProcess.stop();
    return reply;
  }

  stop(): Promise<void> {
    this.stopped ??= this.isReplying ? this.hostProcess.stop() : this.unwind();
    return this.stopped;
  }

  private async unwind(): Promise<void> {
    const { ending } = await this.hostProcess.type('!');
    if (!ending) await this.release();
  }

  /** A reply without the host's mark means that the host itself ended, so its ending is the launch's. */
  private read(reply: Reply): Reply {
    const { tidy, endingOf } = this.options;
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

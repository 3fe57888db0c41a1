import type { Limits } from '@gamemark/assignments';
import { placeTypedCommand } from '../launch/direct.ts';
import { IS_WINDOWS } from '../launch/host.ts';
import type { Launcher, LaunchRequest } from '../launch/launch-types.ts';
import { isRunnable, processTree } from '../launch/proc.ts';
import { Scratch } from '../launch/scratch.ts';
import { onTerminal, takesKeys } from '../launch/terminal.ts';
import { StreamChannel } from './channel.ts';
import type { Conversation } from './conversation.ts';
import type { CrashReader } from './ending.ts';
import { FifoSupply } from './fifo-channel.ts';
import { KernelWaiting } from './kernel-waiting.ts';
import { LineCounters } from './line-counter.ts';
import type { Prompts } from './prompts.ts';
import { type Session, type SessionOptions, startSession } from './session.ts';
import { byPrompts, type Waiting } from './waiting.ts';

/** What a program's source says of how it must be driven. */
export interface Manner {
  prompts: Prompts;
  mayPause: boolean;
  isConcurrent: boolean;
  needsTerminal?: boolean;
  /** It opens /dev/stdin, which Node's own pipes do not allow. */
  needsRealPipe?: boolean;
  /** It may take single keys, without Enter. */
  readsKeys?: boolean;
  /** It edits lines itself, and takes keys that come together for pasted text. */
  editsLines?: boolean;
  readCrash?: CrashReader;
}

interface RunnerOptions {
  waiting: 'kernel' | 'portable';
  /** Whether /proc may be used to measure programs. */
  isMetered: boolean;
  /** Whether a program that allows it is launched in a host. */
  usesHosts: boolean;
  startsAhead?: boolean;
}

export const CPU_SECONDS_PER_REPLY = 0.025;
/** The share of the wall limit that a pause may take; a longer timer is not a pause. */
const LONGEST_PAUSE = 0.75;

/** Starts conversations for one run, with its launcher and its way of waiting. */
export class Runner {
  readonly scratch = new Scratch();
  readonly waiting: 'kernel' | 'portable';
  readonly usesHosts: boolean;
  readonly startsAhead: boolean;
  readonly #fifos = new FifoSupply(this.scratch);
  readonly #lineCounters = new LineCounters(this.scratch);
  readonly #launcher: Launcher;
  readonly #isMetered: boolean;

  constructor(launcher: Launcher, { waiting, isMetered, usesHosts, startsAhead = false }: RunnerOptions) {
    this.#launcher = launcher;
    this.#isMetered = isMetered;
    this.waiting = waiting;
    this.usesHosts = usesHosts;
    this.startsAhead = startsAhead;
  }

  async startProgram(request: LaunchRequest, manner: Manner): Promise<Conversation> {
    const terminal = manner.needsTerminal ? onTerminal(request) : undefined;
    return startSession({
      ...(await this.#placed(terminal ?? request)),
      ...(await this.#listening(manner, terminal !== undefined, request.limits)),
      cpuSecondsPerReply: CPU_SECONDS_PER_REPLY,
      omitsEnter: terminal && manner.readsKeys ? takesKeys : undefined,
      typesKeyByKey: terminal && manner.editsLines,
    });
  }

  /** Its processes and memory are the user's own affair. */
  async startCommand(command: string, folder: string, limits: Limits, manner: Manner): Promise<Conversation> {
    return startSession({
      ...(await this.#listening(manner, false, limits)),
      placement: placeTypedCommand(command, folder),
      scratch: this.scratch,
      limits: { ...limits, processes: Infinity, memoryMegabytes: Infinity },
      isMetered: this.#isMetered,
      spareOutput: 8 * limits.outputKilobytes * 1024,
      cpuSecondsPerReply: CPU_SECONDS_PER_REPLY,
    });
  }

  /** For compilers and our own tools, contained like a program. Each reply may take the full CPU time. */
  async startHelper(request: LaunchRequest, waiting: Waiting, hosted?: Manner): Promise<Session> {
    return startSession({
      ...(await this.#placed(request)),
      channel: new StreamChannel(),
      waiting: () => waiting,
      readCrash: hosted?.readCrash,
      mayPause: hosted?.mayPause,
      cpuSecondsPerReply: request.limits.cpuSeconds,
    });
  }

  async #placed(
    request: LaunchRequest,
  ): Promise<
    Pick<SessionOptions, 'placement' | 'scratch' | 'limits' | 'isMetered' | 'spareOutput' | 'lineCounter'>
  > {
    const lineCounter = request.countsLines ? this.#lineCounters.open() : undefined;
    const counted = lineCounter && {
      env: { ...request.env, GAMEMARK_LINES: lineCounter.path },
      reads: [...request.reads, lineCounter.path],
    };
    return {
      placement: await this.#launcher.place({ ...request, ...counted }, this.scratch),
      lineCounter,
      scratch: this.scratch,
      limits: request.limits,
      isMetered: this.#isMetered,
      spareOutput: 2 * request.folderBytes,
    };
  }

  async #listening(
    manner: Manner,
    isTerminal: boolean,
    limits: Limits,
  ): Promise<Pick<SessionOptions, 'channel' | 'waiting' | 'isTerminal' | 'mayPause' | 'readCrash'>> {
    const { prompts, mayPause, readCrash } = manner;
    const common = { isTerminal, mayPause, readCrash };
    if (this.waiting === 'kernel') {
      const channel = await this.#fifos.channel();
      const longestPauseMs = limits.wallSeconds * 1000 * LONGEST_PAUSE;
      return {
        ...common,
        channel,
        waiting: (pid) => new KernelWaiting(pid, channel, { ...manner, isTerminal, longestPauseMs }),
      };
    }
    return {
      ...common,
      channel: manner.needsRealPipe && !IS_WINDOWS ? await this.#fifos.channel() : new StreamChannel(),
      waiting: (pid) => byPrompts(prompts, () => this.#isMetered && isRunnable(processTree(pid))),
    };
  }
}

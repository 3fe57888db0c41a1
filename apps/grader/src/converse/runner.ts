import type { Limits } from '@gamemark/assignments';
import { placeTypedCommand } from '../launch/direct.ts';
import { IS_LINUX, IS_WINDOWS } from '../launch/host.ts';
import type { Launcher, LaunchRequest } from '../launch/launch-types.ts';
import { Scratch } from '../launch/scratch.ts';
import { onTerminal } from '../launch/terminal.ts';
import { StreamChannel } from './channel.ts';
import type { Conversation } from './conversation.ts';
import type { CrashReader } from './ending.ts';
import { FifoSupply } from './fifo-channel.ts';
import { KernelWaiting } from './kernel-waiting.ts';
import type { Prompts } from './prompts.ts';
import { type SessionOptions, startSession } from './session.ts';
import type { Waiting } from './waiting.ts';

/** What a program's source says of how it must be driven. */
export interface Manner {
  prompts: Prompts;
  mayPause: boolean;
  isConcurrent: boolean;
  needsTerminal?: boolean;
  /** It opens /dev/stdin, which Node's own pipes do not allow. */
  needsRealPipe?: boolean;
  /** Each reply may do heavy work of ours, so only the reply's own CPU time is limited. */
  isTool?: boolean;
  readCrash?: CrashReader;
}

const CPU_SECONDS_PER_REPLY = 0.025;
/** V8 keeps an 8-second timer of its own, unless we start Node ourselves and turn it off. */
const LONGEST_PAUSE_IN_COMMAND_MS = 5500;

/** Starts conversations for one run, with its launcher and its way of waiting. */
export class Runner {
  readonly scratch = new Scratch();
  readonly waiting: 'kernel' | 'portable';
  readonly #fifos = new FifoSupply(this.scratch);
  readonly #launcher: Launcher;

  constructor(launcher: Launcher, waiting: 'kernel' | 'portable') {
    this.#launcher = launcher;
    this.waiting = waiting;
  }

  async startProgram(request: LaunchRequest, manner: Manner): Promise<Conversation> {
    const terminal = manner.needsTerminal ? onTerminal(request) : undefined;
    return startSession({
      ...(await this.#listening(manner, terminal !== undefined, Infinity)),
      ...(await this.#placed(terminal ?? request)),
      cpuSecondsPerReply: manner.isTool ? request.limits.cpuSeconds : CPU_SECONDS_PER_REPLY,
    });
  }

  /** Its processes and memory are the user's own affair. */
  async startCommand(command: string, folder: string, limits: Limits, manner: Manner): Promise<Conversation> {
    return startSession({
      ...(await this.#listening(manner, false, LONGEST_PAUSE_IN_COMMAND_MS)),
      placement: placeTypedCommand(command, folder),
      scratch: this.scratch,
      limits: { ...limits, processes: Infinity, memoryMegabytes: Infinity },
      isMetered: IS_LINUX,
      spareOutput: 8 * limits.outputKilobytes * 1024,
      cpuSecondsPerReply: CPU_SECONDS_PER_REPLY,
    });
  }

  /** For compilers, which are contained like the programs that they read. */
  async startHelper(request: LaunchRequest, waiting: Waiting): Promise<Conversation> {
    return startSession({
      ...(await this.#placed(request)),
      channel: new StreamChannel(),
      waiting: () => waiting,
      cpuSecondsPerReply: request.limits.cpuSeconds,
    });
  }

  async #placed(
    request: LaunchRequest,
  ): Promise<Pick<SessionOptions, 'placement' | 'scratch' | 'limits' | 'isMetered' | 'spareOutput'>> {
    return {
      placement: await this.#launcher.place(request, this.scratch),
      scratch: this.scratch,
      limits: request.limits,
      isMetered: IS_LINUX,
      spareOutput: 2 * request.folderBytes,
    };
  }

  async #listening(
    manner: Manner,
    isTerminal: boolean,
    longestPauseMs: number,
  ): Promise<Pick<SessionOptions, 'channel' | 'waiting' | 'isTerminal' | 'mayPause' | 'readCrash'>> {
    const { prompts, mayPause, readCrash } = manner;
    const common = { isTerminal, mayPause, readCrash };
    if (this.waiting === 'kernel') {
      const channel = await this.#fifos.channel();
      return {
        ...common,
        channel,
        waiting: (pid) => new KernelWaiting(pid, channel, { ...manner, isTerminal, longestPauseMs }),
      };
    }
    return {
      ...common,
      channel: manner.needsRealPipe && !IS_WINDOWS ? await this.#fifos.channel() : new StreamChannel(),
      waiting: () => ({
        patience: (read) => prompts.patience(read()),
        heard: (reply) => prompts.learn(reply),
      }),
    };
  }
}

import { startTypedCommand } from '../launch/direct.ts';
import type { Launcher, LaunchRequest } from '../launch/launcher.ts';
import { IS_WINDOWS } from '../launch/platform.ts';
import { isRunnable, processTree } from '../launch/proc.ts';
import { Scratch } from '../launch/scratch.ts';
import { onTerminal, takesKeys } from '../launch/terminal.ts';
import type { Conversation } from '../program/conversation.ts';
import type { CrashReader } from '../program/ending.ts';
import type { Limits } from '../program/limits.ts';
import { StreamChannel } from './channel.ts';
import { FifoSupply } from './fifo-channel.ts';
import { KernelWaiting } from './kernel-waiting.ts';
import { LineCounters } from './line-counter.ts';
import { type ProcessConversation, type ProcessOptions, startConversation } from './process-conversation.ts';
import type { Prompts } from './prompts.ts';
import { byPrompts, type Waiting } from './waiting.ts';

/** What a program's source says of how it must be driven. */
export interface ProgramTraits {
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

interface StarterOptions {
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
export class Starter {
  readonly scratch = new Scratch();
  private readonly fifos = new FifoSupply(this.scratch);
  private readonly lineCounters = new LineCounters(this.scratch);

  constructor(
    private readonly launcher: Launcher,
    readonly options: StarterOptions,
  ) {}

  async startProgram(request: LaunchRequest, traits: ProgramTraits): Promise<Conversation> {
    const terminal = traits.needsTerminal ? onTerminal(request) : undefined;
    return startConversation({
      ...(await this.listening(traits, terminal !== undefined, request.limits)),
      ...this.launching(terminal ?? request),
      cpuSecondsPerReply: CPU_SECONDS_PER_REPLY,
      omitsEnter: terminal && traits.readsKeys ? takesKeys : undefined,
      typesKeyByKey: terminal && traits.editsLines,
    });
  }

  /** The user's own command runs outside any sandbox, with no limit on processes or memory. */
  async startCommand(
    command: string,
    folder: string,
    limits: Limits,
    traits: ProgramTraits,
  ): Promise<Conversation> {
    return startConversation({
      ...(await this.listening(traits, false, limits)),
      launch: (streams) => startTypedCommand(command, folder, streams),
      scratch: this.scratch,
      limits: { ...limits, processes: Infinity, memoryMegabytes: Infinity },
      isMetered: this.options.isMetered,
      spareOutput: 8 * limits.outputKilobytes * 1024,
      cpuSecondsPerReply: CPU_SECONDS_PER_REPLY,
    });
  }

  /** For compilers and our own tools, contained like a program. Each reply may take the full CPU time. */
  async startHelper(
    request: LaunchRequest,
    waiting: Waiting,
    hosted?: ProgramTraits,
  ): Promise<ProcessConversation> {
    return startConversation({
      ...this.launching(request),
      channel: new StreamChannel(),
      waiting: () => waiting,
      readCrash: hosted?.readCrash,
      mayPause: hosted?.mayPause,
      cpuSecondsPerReply: request.limits.cpuSeconds,
    });
  }

  private launching(
    request: LaunchRequest,
  ): Omit<ProcessOptions, 'channel' | 'waiting' | 'cpuSecondsPerReply'> {
    const lineCounter = request.countsLines ? this.lineCounters.open() : undefined;
    const counted = lineCounter && {
      env: { ...request.env, GAMEMARK_LINES: lineCounter.path },
      reads: [...request.reads, lineCounter.path],
    };
    return {
      launch: (streams) => this.launcher.start({ ...request, ...counted }, streams, this.scratch),
      lineCounter,
      scratch: this.scratch,
      limits: request.limits,
      isMetered: this.options.isMetered,
      spareOutput: 2 * request.folderBytes,
    };
  }

  private async listening(
    traits: ProgramTraits,
    isTerminal: boolean,
    limits: Limits,
  ): Promise<Pick<ProcessOptions, 'channel' | 'waiting' | 'isTerminal' | 'mayPause' | 'readCrash'>> {
    const { prompts, mayPause, readCrash } = traits;
    const common = { isTerminal, mayPause, readCrash };
    if (this.options.waiting === 'kernel') {
      const channel = await this.fifos.channel();
      const longestPauseMs = limits.wallSeconds * 1000 * LONGEST_PAUSE;
      return {
        ...common,
        channel,
        waiting: (pid) => new KernelWaiting(pid, channel, { ...traits, isTerminal, longestPauseMs }),
      };
    }
    return {
      ...common,
      channel: traits.needsRealPipe && !IS_WINDOWS ? await this.fifos.channel() : new StreamChannel(),
      waiting: (pid) => byPrompts(prompts, () => this.options.isMetered && isRunnable(processTree(pid))),
    };
  }
}

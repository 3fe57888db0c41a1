import type { Limits } from '@gamemark/assignments';
import { MEGABYTE } from '../launch/host.ts';
import type { Placement } from '../launch/launch-types.ts';
import { field, isRunnable, type ProcessThreads, processTree, readProc, statFields } from '../launch/proc.ts';
import type { LimitName } from './conversation.ts';
import { crowding } from './prompts.ts';

export interface WatchdogOptions {
  limits: Limits;
  /** Added to a launch's CPU budget by each reply, so that a long, honest game stays within it. */
  cpuSecondsPerReply: number;
  /** Whether /proc may be read. Without it only the wall clock is watched. */
  isMetered: boolean;
}

export const SAMPLE_MS = 50;
const SHORT_REPLY_MS = 150;
const TICKS_PER_SECOND = 100;
/** Runnable time counts a little, as children that nobody waits for take their CPU time with them. */
const RUNNABLE_DISCOUNT = 25;

/** Measures a launch's processes together, and says when they pass a limit. */
export class Watchdog {
  /** Time that the current reply has spent neither on a processor nor waiting for one. */
  idleSeconds = 0;
  limits: Limits;
  readonly #pid: number;
  readonly #placement: Placement;
  readonly #options: WatchdogOptions;
  #cpuSecondsPerReply: number;
  #cpuSeconds = 0;
  #cpuBeforeLaunch = 0;
  #cpuBeforeReply = 0;
  #replies = 0;
  #isReplying = false;
  #replyStartedAt = 0;
  #sampledAt = performance.now();

  constructor(pid: number, placement: Placement, options: WatchdogOptions) {
    this.#pid = pid;
    this.#placement = placement;
    this.#options = options;
    this.limits = options.limits;
    this.#cpuSecondsPerReply = options.cpuSecondsPerReply;
  }

  renew(limits: Limits, cpuSecondsPerReply: number): void {
    this.limits = limits;
    this.#cpuSecondsPerReply = cpuSecondsPerReply;
    this.#cpuBeforeLaunch = this.#cpuSeconds;
    this.#replies = 0;
  }

  get replyCpuSeconds(): number {
    return this.#cpuSeconds - this.#cpuBeforeReply;
  }

  /** `goesOn` keeps the clock running from a reply that may not have been one. */
  startReply(goesOn: boolean): void {
    this.#replies++;
    this.#isReplying = true;
    if (goesOn) return;
    this.#replyStartedAt = performance.now();
    this.#cpuBeforeReply = this.#cpuSeconds;
    this.idleSeconds = 0;
  }

  endReply(): void {
    this.#isReplying = false;
  }

  /** A sample is dear, and a program that keeps answering quickly needs few. */
  get isSampleDue(): boolean {
    const now = performance.now();
    return (
      (this.#isReplying && now - this.#replyStartedAt > SHORT_REPLY_MS) ||
      now - this.#sampledAt > 2 * SHORT_REPLY_MS
    );
  }

  sample(): LimitName | undefined {
    const { limits } = this;
    const { isMetered } = this.#options;
    const now = performance.now();
    // A long gap means that we were held up, and the program may have been waiting for us.
    const seconds = Math.min(now - Math.max(this.#sampledAt, this.#replyStartedAt), 4 * SAMPLE_MS) / 1000;
    this.#sampledAt = now;
    const usage = isMetered ? measure(this.#pid) : undefined;
    const isAtWork = usage && (now - this.#replyStartedAt < SHORT_REPLY_MS || isRunnable(usage.tree));
    const discount = usage ? (isAtWork ? RUNNABLE_DISCOUNT : 1) : crowding();
    if (this.#isReplying) this.idleSeconds += seconds / discount;
    this.#cpuSeconds = Math.max(this.#cpuSeconds, usage?.cpuSeconds ?? 0);

    if (usage && usage.threads > limits.processes) return 'processes';
    if (usage && usage.memoryBytes > limits.memoryMegabytes * MEGABYTE) return 'memory';
    if (this.#placement.diskUsed(usage?.pids ?? []) > limits.diskMegabytes * MEGABYTE) return 'disk';
    const budget =
      this.#cpuBeforeLaunch + limits.cpuSeconds + Math.max(0, this.#replies - 1) * this.#cpuSecondsPerReply;
    if (this.replyCpuSeconds > limits.cpuSeconds || this.#cpuSeconds > budget) return 'cpu';
    return this.idleSeconds > limits.wallSeconds ? 'wall' : undefined;
  }
}

interface Usage {
  pids: number[];
  threads: number;
  cpuSeconds: number;
  memoryBytes: number;
  tree: ProcessThreads[];
}

function measure(root: number): Usage {
  const tree = processTree(root);
  const usage: Usage = { pids: [], threads: 0, cpuSeconds: 0, memoryBytes: 0, tree };
  for (const { pid, threads } of tree) {
    const status = readProc(`/proc/${pid}/status`);
    // Its own time, then that of children which have ended.
    const ticks = statFields(`/proc/${pid}`).slice(11, 15);
    usage.pids.push(pid);
    usage.threads += threads.length;
    usage.cpuSeconds += ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_PER_SECOND;
    usage.memoryBytes +=
      (field(status, 'RssAnon') + field(status, 'RssShmem') + field(status, 'VmSwap')) * 1024;
  }
  return usage;
}

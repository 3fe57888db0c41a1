import type { LaunchedProcess } from '../launch/launcher.ts';
import type { LimitName } from '../program/conversation.ts';
import { type Limits, MEGABYTE } from '../program/limits.ts';
import { loadFactor } from './prompts.ts';

export interface WatchdogOptions {
  limits: Limits;
  /** Added to a launch's CPU budget by each reply, so that a long, honest game stays within it. */
  cpuSecondsPerReply: number;
  /** Whether /proc may be read. Without it only the wall clock is watched. */
  isMetered: boolean;
}

export const SAMPLE_MS = 50;
const SHORT_REPLY_MS = 150;
/** Busy time counts a little towards the wall limit, as /proc forgets the CPU time of orphaned children. */
const RUNNABLE_DISCOUNT = 25;

/** Measures a launch's processes together, and says when they pass a limit. */
export class Watchdog {
  /** Time that the current reply has spent neither on a processor nor waiting for one. */
  idleSeconds = 0;
  limits: Limits;
  private cpuSecondsPerReply: number;
  private cpuSeconds = 0;
  private cpuBeforeLaunch = 0;
  private cpuBeforeReply = 0;
  private replies = 0;
  private isReplying = false;
  private replyStartedAt = 0;
  private sampledAt = performance.now();

  constructor(
    private readonly launched: LaunchedProcess,
    private readonly options: WatchdogOptions,
  ) {
    this.limits = options.limits;
    this.cpuSecondsPerReply = options.cpuSecondsPerReply;
  }

  renew(limits: Limits, cpuSecondsPerReply: number): void {
    this.limits = limits;
    this.cpuSecondsPerReply = cpuSecondsPerReply;
    this.cpuBeforeLaunch = this.cpuSeconds;
    this.replies = 0;
  }

  get replyCpuSeconds(): number {
    return this.cpuSeconds - this.cpuBeforeReply;
  }

  /** With `goesOn` the clock is not reset, as the last reply was empty and may have been a hang. */
  startReply(goesOn: boolean): void {
    this.replies++;
    this.isReplying = true;
    if (goesOn) return;
    this.replyStartedAt = performance.now();
    this.cpuBeforeReply = this.cpuSeconds;
    this.idleSeconds = 0;
  }

  endReply(): void {
    this.isReplying = false;
  }

  /** Measuring takes time, so a program that keeps answering quickly is measured less often. */
  get isSampleDue(): boolean {
    const now = performance.now();
    return (
      (this.isReplying && now - this.replyStartedAt > SHORT_REPLY_MS) ||
      now - this.sampledAt > 2 * SHORT_REPLY_MS
    );
  }

  sample(): LimitName | undefined {
    const { limits } = this;
    const { isMetered } = this.options;
    const now = performance.now();
    // A long gap between samples means that we were held up, so it is not all charged to the program.
    const seconds = Math.min(now - Math.max(this.sampledAt, this.replyStartedAt), 4 * SAMPLE_MS) / 1000;
    this.sampledAt = now;
    const usage = this.launched.measure(isMetered);
    const isAtWork = now - this.replyStartedAt < SHORT_REPLY_MS || usage.isRunnable();
    const discount = isMetered ? (isAtWork ? RUNNABLE_DISCOUNT : 1) : loadFactor();
    if (this.isReplying) this.idleSeconds += seconds / discount;
    this.cpuSeconds = Math.max(this.cpuSeconds, usage.cpuSeconds);

    if (usage.threads > limits.processes) return 'processes';
    if (usage.memoryBytes > limits.memoryMegabytes * MEGABYTE) return 'memory';
    if (usage.diskBytes > limits.diskMegabytes * MEGABYTE) return 'disk';
    const budget =
      this.cpuBeforeLaunch + limits.cpuSeconds + Math.max(0, this.replies - 1) * this.cpuSecondsPerReply;
    if (this.replyCpuSeconds > limits.cpuSeconds || this.cpuSeconds > budget) return 'cpu';
    return this.idleSeconds > limits.wallSeconds ? 'wall' : undefined;
  }
}

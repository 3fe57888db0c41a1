import type { JavaClasses } from '@gamemark/runner';
import type { Member } from '@gamemark/runner/class-files';
import { type Conversation, failureToStart, isWallTimeOut, type Limits } from '@gamemark/runner/program';
import source from './Probe.java?raw';
import { endingOf, PROMPT, parseOutcomes, writeRequest } from './probe-protocol.ts';
import { hasHung, type Outcome, type Trial } from './trial.ts';

/** A call gets the assignment's full time limits. Once one has passed them, later calls get only this long. */
const LATER_CALL_MS = 250;
/** CPU time and sleep for one request, after which its remaining calls are not made. */
const REQUEST_MS = 2000;
const MAX_EXITS_PER_MEMBER = 3;
const MAX_LAUNCHES = 12;
/** The portable way of waiting takes a quiet probe for one that waits, so we ask again. */
const MAX_SILENCES = 200;

/** Calls the student's classes in one JVM, and starts another only when a call ends it. */
export class Probe {
  /** Whether a call reached the wall-clock limit, or a request's time ran out. */
  wasCutShort = false;
  private hasStalled = false;
  private conversation: Conversation | undefined;
  private launches = 0;
  private readonly endless = new Set<Member>();
  private readonly exits = new Map<Member, number>();

  constructor(
    private readonly classes: JavaClasses,
    private readonly limits: Limits,
  ) {}

  /** Fills in the outcomes of the trials' steps. */
  async run(trials: readonly Trial[]): Promise<void> {
    let waiting = trials.filter(({ steps }) => steps.length > 0);
    while (waiting.length > 0 && (this.conversation || this.launches < MAX_LAUNCHES)) {
      const outcomes = await this.ask(waiting);
      if (outcomes.length === 0) return;
      waiting = waiting.slice(this.record(waiting, outcomes));
    }
  }

  async stop(): Promise<void> {
    await this.conversation?.stop();
    this.conversation = undefined;
  }

  private isBarred(member: Member): boolean {
    return this.endless.has(member) || (this.exits.get(member) ?? 0) >= MAX_EXITS_PER_MEMBER;
  }

  /** Returns how many trials were begun. */
  private record(trials: readonly Trial[], outcomes: readonly Outcome[]): number {
    let next = 0;
    for (const [index, { steps, times }] of trials.entries()) {
      if (next === outcomes.length) return index;
      for (let turn = 0; turn < times * steps.length; turn++) {
        const step = steps[turn % steps.length];
        const outcome = outcomes[next];
        if (!step || !outcome) break;
        next++;
        step.outcomes.push(outcome);
        if (hasHung(outcome)) this.endless.add(step.member);
        if (outcome.kind === 'exited') this.exits.set(step.member, (this.exits.get(step.member) ?? 0) + 1);
      }
    }
    return trials.length;
  }

  /** Gives no outcomes if the JVM died without answering, as it does at one of the sandbox's limits. */
  private async ask(trials: readonly Trial[]): Promise<Outcome[]> {
    const conversation = this.conversation ?? (await this.launch());
    const pageBytes = this.limits.outputKilobytes * 256;
    const callCpuMs = this.endless.size > 0 ? LATER_CALL_MS : this.limits.cpuSeconds * 1000;
    const callSleepMs = this.hasStalled ? LATER_CALL_MS : this.limits.wallSeconds * 1000;
    const header = [pageBytes, callCpuMs, callSleepMs, REQUEST_MS].map(Math.ceil);
    let reply = await conversation.type(writeRequest(header, trials, (member) => this.isBarred(member)));
    let text = reply.text;
    for (let silences = 0; !endingOf(text) && !reply.ending && silences < MAX_SILENCES; ) {
      reply = await conversation.type('');
      text += reply.text;
      if (reply.text === '') silences++;
    }
    this.hasStalled ||= isWallTimeOut(reply);
    const ending = endingOf(text);
    const outcomes = ending ? parseOutcomes(text) : [];
    this.hasStalled ||= outcomes.some(({ kind }) => kind === 'stalled');
    this.wasCutShort ||= this.hasStalled || ending === 'late';
    if (!ending || ending === 'abandoned' || reply.ending) await this.stop();
    return outcomes;
  }

  private async launch(): Promise<Conversation> {
    this.conversation = await this.classes.startTool('GamemarkProbe', source, PROMPT, ++this.launches);
    if (this.conversation.opening.ending) throw failureToStart(this.conversation.opening);
    return this.conversation;
  }
}

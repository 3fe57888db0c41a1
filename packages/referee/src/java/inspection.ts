import type { Random } from '@gamemark/engine';
import type { SubmissionFile } from '@gamemark/runner/files';
import type { ClassEvidence } from '../checks/class-evidence.ts';
import type { Settings } from '../checks/settings.ts';
import { pass, undecided, type Verdict } from '../checks/verdict.ts';
import type { Codebase } from './codebase.ts';
import { type Fault, failureOf } from './faults.ts';
import type { Probe } from './probe.ts';

/** What the behaviour tests of one submission share. */
export class Inspection<Kind extends Settings, Evidence extends ClassEvidence = ClassEvidence> {
  constructor(
    readonly assignment: Kind,
    readonly codebase: Codebase,
    readonly probe: Probe,
    readonly random: Random,
    private readonly files: readonly SubmissionFile[],
    /** Tests add logic verdicts, advice and draws here. */
    readonly evidence: Evidence,
  ) {}

  fail(fault: Fault): Verdict {
    return failureOf(fault, this.codebase, this.files, this.assignment.encoding);
  }

  /** Fails a logic check for a fault that shows in play, and returns the structure verdict: it costs no more. */
  charge(logicId: string, fault: Fault): Verdict {
    const last = fault.steps.at(-1);
    const crashesPlay = last?.hasFailed && this.codebase.isPlayed(last.member);
    const id = crashesPlay ? 'runs' : logicId;
    if (!this.hasCharged(id)) this.evidence.behaviour[id] = this.fail(fault);
    return markedUnder(id);
  }

  /** Passes a logic check, unless a fault was charged to it. */
  credit(logicId: string, message: string): void {
    this.evidence.behaviour[logicId] ??= pass(message);
  }

  hasCharged(logicId: string): boolean {
    return this.evidence.behaviour[logicId]?.status === 'fail';
  }
}

export function markedUnder(logicId: string): Verdict {
  return pass(`It is there. What it gets wrong is marked once, under "${logicId}".`);
}

export function notCalled(what: string): Verdict {
  return undecided(
    `We could not call ${what}, as the class is too slow or an earlier call failed. A person must read it.`,
  );
}

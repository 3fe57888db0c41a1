import { type Assignment, rubricOf } from '@gamemark/games';
import { type RubricItem, skipped, type Verdict } from '@gamemark/referee';
import type { Findings } from '../../store/findings.ts';
import type { CheckResult, Result } from '../../store/result.ts';
import { chooseVersion } from './choose-version.ts';
import { studentsRunCommand, withRunCommand } from './run-command.ts';

export interface Scoring {
  /** Starts the command that plays a launch. */
  run?: string;
  /** What the instructor wrote to choose among several versions. */
  chosenFile?: string;
}

/** Applies an assignment's points to findings. */
export function scoreFindings(
  id: string,
  findings: Findings,
  assignment: Assignment,
  { run = studentsRunCommand(assignment), chosenFile }: Scoring = {},
): Result {
  const versions = [findings, ...(findings.otherVersions ?? [])];
  return chooseVersion(
    versions.map((version) => scoreVersion(id, version, assignment, run)),
    chosenFile,
  );
}

function scoreVersion(id: string, findings: Findings, assignment: Assignment, run: string): Result {
  const checks = rubricOf(assignment).map((item) =>
    scoreCheck(item, withRunCommand(verdictFor(item, findings), run, findings)),
  );
  const doubts = checks.filter(({ status }) => status === 'undecided').map(({ message }) => message);
  const reasons = findings.error
    ? [findings.error]
    : [...new Set([...findings.holds, ...doubts, ...untriedHold(checks, findings)])];
  const heldOrGraded = reasons.length > 0 ? 'review' : 'graded';
  return {
    schema: 1,
    assignment: assignment.name,
    id,
    status: findings.error ? 'error' : heldOrGraded,
    score: totalOf(checks.map(({ score }) => score)),
    maxScore: totalOf(checks.map(({ maxScore }) => maxScore)),
    language: findings.language,
    entry: findings.entry,
    seed: findings.seed,
    repeatable: findings.isRepeatable,
    reasons,
    notes: findings.notes,
    checks,
    transcript: findings.transcript,
  };
}

/** Adds points and rounds to hundredths, so that 0.1 + 0.2 gives 0.3. */
export function totalOf(points: readonly number[]): number {
  return Math.round(points.reduce((sum, each) => sum + each, 0) * 100) / 100;
}

/** One slip can stop a program that is otherwise complete, so a person looks before it gets next to nothing. */
function untriedHold(checks: readonly CheckResult[], { verdicts }: Findings): string[] {
  const untried = checks.filter(({ id, blockedBy = id }) => verdicts[blockedBy]?.isBreak);
  const [points = 0, most = 0] = [untried, checks].map((some) =>
    totalOf(some.map(({ maxScore }) => maxScore)),
  );
  return points > 0 && points >= most / 2
    ? ['A crash or a hang kept half of the points or more from being tried.']
    : [];
}

function verdictFor({ id }: RubricItem, { verdicts, error }: Findings): Verdict {
  return verdicts[id] ?? (error ? { status: 'error', message: error } : skipped('build'));
}

function scoreCheck({ id, group, title, points }: RubricItem, verdict: Verdict): CheckResult {
  const { status, isBreak: _, ...explanation } = verdict;
  const maxScore = status === 'not-applicable' ? 0 : points;
  return { id, group, title, status, score: status === 'pass' ? points : 0, maxScore, ...explanation };
}

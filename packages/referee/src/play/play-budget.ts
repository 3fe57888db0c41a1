import type { Program, Reply } from '@gamemark/runner/program';

/** After this many exchanges, a program that really pauses is asked only what a verdict cannot do without. */
const EXCHANGES_WITH_PAUSES = 120;
/** A `--cmd` program has no source that shows its pauses, so it is hurried after this long. Its results are not saved. */
const COMMAND_SECONDS = 10;
/** Play stops after so many launches have hung or passed another limit, as each costs a second or more. */
const MOST_LIMITS = { inAll: 16, beforeAnyAnswer: 3 };
/** After so many launches have printed past their limit, play is cut to the essentials. */
const FLOODS_TO_HURRY = 4;
/** Only a guard against a job that never ends: a result that it cuts short is held, and not saved. */
const MOST_SECONDS = 600;

/** How much play a program gets. It is counted in exchanges and launches, so that load changes nothing. */
export class PlayBudget {
  /** How often a limit has ended a launch. */
  limitsReached = 0;
  ranOutOfTime = false;
  private exchanges = 0;
  private floods = 0;
  private hasAnsweredMove = false;
  private readonly startedAt = performance.now();

  constructor(private readonly program: Pick<Program, 'mayPause' | 'isCommand'>) {}

  get isHurried(): boolean {
    const { mayPause, isCommand } = this.program;
    const isSlow = isCommand
      ? this.seconds > COMMAND_SECONDS
      : mayPause && this.exchanges > EXCHANGES_WITH_PAUSES;
    return isSlow || this.floods >= FLOODS_TO_HURRY;
  }

  get isSpent(): boolean {
    this.ranOutOfTime ||= this.seconds > MOST_SECONDS;
    const most = this.hasAnsweredMove ? MOST_LIMITS.inAll : MOST_LIMITS.beforeAnyAnswer;
    return this.ranOutOfTime || this.limitsReached >= most;
  }

  count({ ending }: Reply): void {
    this.exchanges++;
    if (ending?.kind !== 'limit') return;
    this.limitsReached++;
    if (ending.limit === 'output') this.floods++;
  }

  countMove({ text, ending }: Reply): void {
    this.hasAnsweredMove ||= text.trim() !== '' && ending?.kind !== 'limit';
  }

  private get seconds(): number {
    return (performance.now() - this.startedAt) / 1000;
  }
}

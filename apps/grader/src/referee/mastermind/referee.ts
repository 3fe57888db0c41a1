import type { MastermindAssignment } from '@gamemark/assignments';
import { type Code, formatCode, hasRepeats, type Random } from '@gamemark/engine';
import type { Program } from '../../converse/conversation.ts';
import { MastermindDialect } from '../../dialect/mastermind.ts';
import { isBroken } from '../../dialect/step.ts';
import type { ClassEvidence } from '../../judge/class-evidence.ts';
import type { Verdict } from '../../judge/verdict.ts';
import { breaksAtReplayPrompt, judgeReplay, judgeRuns } from '../common-judges.ts';
import { type Judged, type Ruling, rule } from '../ruling.ts';
import { Table } from '../table.ts';
import { judgeWording } from '../wording-judge.ts';
import { Acceptance } from './acceptance.ts';
import { judgeCounts } from './count-judges.ts';
import { judgeFlow, judgeGuessLimit, judgeGuessNumber, judgeWin } from './flow-judges.ts';
import { mastermindOccasions } from './occasions.ts';
import { MastermindPlayer } from './player.ts';
import type { MastermindTurn } from './record.ts';
import { drawsOf, Schedule } from './schedule.ts';
import { judgeSecrets, judgeUnplayable } from './secret-judge.ts';
import { judgeShortRead } from './short-read.ts';
import { type Study, studyGames, withoutChanceWins } from './study.ts';

export async function refereeMastermind(
  program: Program,
  assignment: MastermindAssignment,
  random: Random,
  inspection?: Promise<ClassEvidence>,
): Promise<Ruling> {
  const dialect = new MastermindDialect(assignment);
  const table = new Table<MastermindTurn>(program, dialect, assignment);
  const acceptance = new Acceptance(assignment);
  const player = new MastermindPlayer(assignment, table, dialect, acceptance, random);
  const context = { assignment, mayReadClock: program.mayReadClock, hasRealClock: table.hasRealClock };
  let played: Study[];
  let shortRead: Verdict | undefined;
  try {
    played = await new Schedule(table, player, acceptance, context).playGames(inspection);
    const isMiscounted = played.some(({ bothFit, needsRejectedColor }) => !bothFit || needsRejectedColor);
    if (isMiscounted && !table.isClosed) shortRead = await judgeShortRead(table, dialect, assignment);
  } finally {
    await table.close();
  }
  if (shortRead) {
    const { game } = played.find(({ answers }) => answers.length > 0) as Study;
    const games = [{ ...game, turns: game.turns.slice(0, 1) }];
    return rule(assignment, table, {
      runs: judgeRuns(games, () => false),
      'perfect-count': shortRead,
      'guess-number': judgeGuessNumber(games),
      ...judgeWording(
        dialect.lines,
        mastermindOccasions(studyGames(games, acceptance.board), assignment),
        games,
      ),
    });
  }
  const studies = withoutChanceWins(played);
  const classes = await inspection;

  const games = studies.map(({ game }) => game);
  const show = (code: Code): string => formatCode(code, assignment.notation);
  const counts = judgeCounts(studies, show);
  const perfect = counts['perfect-count']?.status;
  const trust = { perfect: (perfect ?? 'pass') === 'pass', good: counts['good-count']?.status === 'pass' };
  const win = judgeWin(studies, trust, show);
  // Wins that no count bears out say nothing of the secrets.
  const draws = trust.good || perfect === 'pass' ? drawsOf(studies, trust.perfect) : [];
  const unplayable = perfect === 'pass' ? judgeUnplayable(studies, assignment) : undefined;
  const secrets =
    unplayable ??
    judgeSecrets(draws, classes?.drawnCodes ?? [], { ...context, declaredColors: classes?.colors });

  const lacksColors =
    secrets?.status === 'fail' && !draws.some(({ value }) => acceptance.hasUnplayable(value));
  /** A crash or a refusal that another check reports, or that the rules allow. */
  const isExcused = (turn: MastermindTurn): boolean =>
    (turn.isTrial === true && (!trust.perfect || lacksColors)) ||
    (lacksColors && acceptance.hasUnplayable(turn.guess)) ||
    (!assignment.rules.repeats && hasRepeats(turn.guess) && !isBroken(turn)) ||
    (assignment.replay !== null && breaksAtReplayPrompt(turn, dialect.endings));
  const runs = judgeRuns(games, isExcused);
  const isRead = perfect !== undefined || win !== undefined;
  const flow =
    isRead || games.some(({ turns }) => turns[0]?.ending) ? judgeFlow(studies, isExcused) : undefined;

  const judged: Judged = {
    runs: runs.status === 'fail' ? runs : (flow ?? runs),
    ...counts,
    win,
    'guess-number': judgeGuessNumber(games),
    'guess-limit': isRead ? judgeGuessLimit(studies, assignment, table.isHurried) : undefined,
    replay: assignment.replay ? judgeReplay(games, assignment.replay, dialect.endings) : undefined,
    'random-secret': secrets,
    ...judgeWording(dialect.lines, mastermindOccasions(studies, assignment), games),
  };
  return rule(assignment, table, judged);
}

import type { MastermindAssignment } from '@gamemark/assignments';
import { type Code, formatCode, hasRepeats, type Random } from '@gamemark/engine';
import type { Program } from '../../converse/conversation.ts';
import { MastermindDialect } from '../../dialect/mastermind.ts';
import type { ClassEvidence } from '../../judge/class-evidence.ts';
import { pass } from '../../judge/verdict.ts';
import { breaksAtReplayPrompt, judgeReplay, judgeRuns } from '../common-judges.ts';
import type { Draw, Standing } from '../draws.ts';
import { collapseHang, isBroken } from '../game.ts';
import { type Judged, type Ruling, rule, SMALLER_SAMPLE } from '../ruling.ts';
import { Table } from '../table.ts';
import { judgeWording } from '../wording-judge.ts';
import { judgeCounts } from './count-judges.ts';
import {
  judgeFlow,
  judgeGuessLimit,
  judgeGuessNumber,
  judgeWin,
  LONG_GAME,
  lostTurn,
} from './flow-judges.ts';
import { mastermindOccasions } from './occasions.ts';
import { MastermindPlayer, type Plan } from './player.ts';
import type { MastermindTurn } from './record.ts';
import { judgeDrawnRows, judgeUnplayable, type SecretContext, standingOfSecrets } from './secret-judge.ts';
import { type Study, studyGame } from './study.ts';

const ANSWERS_TO_CHECK = 500;
const TEST_GAME = 30;
const GAMES_IN_FIRST_LAUNCH = 3;
const MOST_GAMES = 260;
const MOST_LAUNCHES = 60;
/** Games that show no secret, after which more would show nothing new. */
const MOST_FRUITLESS = 12;

export async function refereeMastermind(
  program: Program,
  assignment: MastermindAssignment,
  random: Random,
  classes?: ClassEvidence,
): Promise<Ruling> {
  const dialect = new MastermindDialect(assignment);
  const table = new Table<MastermindTurn>(program, dialect, assignment);
  const player = new MastermindPlayer(assignment, table, dialect, random);
  const context = { assignment, mayReadClock: program.mayReadClock, declaredColors: classes?.colors };
  const studies = await playGames(table, player, context).finally(() => table.close());

  const { games } = table;
  const show = (code: Code): string => formatCode(code, assignment.notation);
  const counts = judgeCounts(studies, show);
  const trust = {
    perfect: counts['perfect-count']?.status !== 'fail' && counts['perfect-count']?.status !== 'undecided',
    good: counts['good-count']?.status === 'pass',
  };
  const win = judgeWin(studies, trust, show);
  // Wins that no count bears out say nothing of the secrets.
  const draws =
    trust.good || counts['perfect-count']?.status === 'pass' ? drawsOf(studies, trust.perfect) : [];
  const secrets = standingOfSecrets(draws, context);
  const isVaried = secrets.pending.every(({ kind }) => kind === 'coverage');
  const rows = classes?.drawnCodes ?? [];
  const seen = isVaried ? draws.length : new Set(rows.map(String)).size;
  const randomSecret =
    secrets.failure ??
    (counts['perfect-count']?.status === 'pass' ? judgeUnplayable(studies, assignment) : undefined) ??
    judgeDrawnRows(rows, context) ??
    (seen > 1 ? pass(`${seen} secrets varied as fair draws do.`) : undefined);

  // A colour that the program lacks is reported once, with the secrets. A peg that only a
  // colour beyond the known ones explains is the scorer's fault, if the scorer has one.
  const lacksColors =
    randomSecret?.status === 'fail' &&
    !draws.some(({ value }) => value.some((color) => player.unplayable.has(color)));
  const isExcused = (turn: MastermindTurn): boolean =>
    (turn.isTrial === true && (!trust.perfect || lacksColors)) ||
    (!assignment.rules.repeats && hasRepeats(turn.guess) && !isBroken(turn)) ||
    (lacksColors && turn.guess.some((color) => player.unplayable.has(color))) ||
    (assignment.replay !== null && breaksAtReplayPrompt(turn, dialect.endings));
  const runs = judgeRuns(games, isExcused);
  const isRead = counts['perfect-count'] !== undefined || win !== undefined;
  const flow =
    isRead || games.some(({ turns }) => turns[0]?.ending) ? judgeFlow(studies, isExcused) : undefined;
  const judged: Judged = {
    runs: runs.status === 'fail' ? runs : (flow ?? runs),
    ...counts,
    win,
    'guess-number': judgeGuessNumber(games),
    'guess-limit': isRead ? judgeGuessLimit(studies, assignment, table.isHurried) : undefined,
    replay: assignment.replay ? judgeReplay(games, assignment.replay, dialect.endings) : undefined,
    'random-secret': randomSecret,
    ...judgeWording(dialect.lines, mastermindOccasions(studies, assignment), games),
  };
  return rule(assignment, games, judged, table.isHurried ? [SMALLER_SAMPLE] : []);
}

async function playGames(
  table: Table<MastermindTurn>,
  player: MastermindPlayer,
  context: SecretContext,
): Promise<Study[]> {
  const { rules } = context.assignment;
  const studies: Study[] = [];
  let secrets: Standing = { pending: [] };
  const awaits = (kind: string): boolean => secrets.pending.some((expectation) => expectation.kind === kind);
  while (!table.isClosed && studies.length < MOST_GAMES) {
    const checked = studies.reduce(
      (sum, { secret, winning, answers }) => sum + (secret || winning ? answers.length : 0),
      0,
    );
    const launches = table.games.filter(({ replays }) => replays === 0).length;
    const fruitless = studies.filter(
      ({ secret, winning, answers }) => !(secret || winning) || !answers[0],
    ).length;
    const needsVariety = awaits('launches-vary') || awaits('replays-vary');
    const needsMore = !table.isHurried && (checked < ANSWERS_TO_CHECK || awaits('coverage'));
    const isEnough = studies.length > GAMES_IN_FIRST_LAUNCH && !needsVariety && !needsMore;
    const isHopeless = fruitless >= MOST_FRUITLESS && fruitless > 0.8 * studies.length;
    if (isEnough || isHopeless || (launches >= MOST_LAUNCHES && !table.offersReplay)) break;

    const needsFarewell = table.offersReplay && !table.games.some(({ farewell }) => farewell);
    const wantsLaunch = (awaits('launches-vary') || needsFarewell) && studies.length >= GAMES_IN_FIRST_LAUNCH;
    const suspectsRepeat = wantsLaunch ? launches > 1 : awaits('replays-vary');
    if (suspectsRepeat && context.mayReadClock && fruitless < studies.length) await table.awaitNextSecond();
    const game = await table.newGame(!wantsLaunch);
    const plan = planFor(studies, rules.guessLimit, checked);
    if (game.start === 'ready') await player.play(game, plan);
    collapseHang(game);
    studies.push(studyGame(game, rules.holes, player.ceiling));

    const trustsPerfect = studies.every(({ perfectsFit }) => perfectsFit);
    secrets = standingOfSecrets(drawsOf(studies, trustsPerfect), context);
  }
  await table.leave();
  return studies;
}

function planFor(studies: readonly Study[], limit: number | null, checked: number): Plan {
  const isEarly = studies.length > 0 && studies.length < 20;
  if (limit && isEarly && !studies.some(lostTurn) && !studies.some(({ game }) => game.turns.length > limit)) {
    return { length: limit + 1, loses: true };
  }
  if (limit && isEarly && !studies.some(({ game, winning }) => winning && game.turns.length === limit)) {
    return { length: limit, risksLosing: true };
  }
  const hasGoneLong = studies.some(({ game }) => game.turns.length >= LONG_GAME);
  if (isEarly && !hasGoneLong && !limit && !studies.some(lostTurn))
    return { length: LONG_GAME + TEST_GAME / 2, padding: LONG_GAME };
  // Quick games between the long ones bring more secrets for the same number of guesses.
  return { length: checked < ANSWERS_TO_CHECK && studies.length % 3 === 0 ? TEST_GAME : 0 };
}

function drawsOf(studies: readonly Study[], trustsPerfect: boolean): Draw<Code>[] {
  return studies.flatMap(({ game, secret, winning }) => {
    const value = trustsPerfect ? secret : winning?.guess;
    return value ? [{ value, game }] : [];
  });
}

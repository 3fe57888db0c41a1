import type { Code } from '@gamemark/engine';
import type { Draw, Standing } from '../draws.ts';
import { collapseHang } from '../game.ts';
import type { Table } from '../table.ts';
import { lostTurn } from './flow-judges.ts';
import type { MastermindPlayer, Plan } from './player.ts';
import type { MastermindTurn } from './record.ts';
import { type SecretContext, standingOfSecrets } from './secret-judge.ts';
import { type Study, studyGame, withLuckyWins } from './study.ts';

const ANSWERS_TO_CHECK = 500;
/** A game of this length that goes on shows that there is no limit. */
const LONG_GAME = 120;
const TEST_GAME = 30;
const GAMES_IN_FIRST_LAUNCH = 3;
const MOST_GAMES = 260;
const MOST_LAUNCHES = 60;
/** Games that show no secret, after which more would show nothing new. */
const MOST_FRUITLESS = 12;

/** Plays until enough answers are checked, and the secrets have shown whether they are random. */
export async function playGames(
  table: Table<MastermindTurn>,
  player: MastermindPlayer,
  context: SecretContext,
  askColors: () => Promise<number | undefined>,
): Promise<Study[]> {
  const { rules } = context.assignment;
  let studies: Study[] = [];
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
    studies = withLuckyWins([...studies, studyGame(game, rules.holes, player.ceiling)]);

    const trustsPerfect = studies.every(({ perfectsFit }) => perfectsFit);
    // The class is asked late, so that its inspection has had time to finish.
    const isLate = checked >= ANSWERS_TO_CHECK - TEST_GAME || table.isHurried;
    const declaredColors = isLate ? await askColors() : undefined;
    secrets = standingOfSecrets(drawsOf(studies, trustsPerfect), { ...context, declaredColors });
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

export function drawsOf(studies: readonly Study[], trustsPerfect: boolean): Draw<Code>[] {
  return studies.flatMap(({ game, secret, winning }) => {
    const value = trustsPerfect ? secret : winning?.guess;
    return value ? [{ value, game }] : [];
  });
}

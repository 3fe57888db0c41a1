import { BLANK } from '@gamemark/engine';
import { isBlank } from '../../dialect/hangman/board-tracker.ts';
import { type Draw, withoutEchoes } from '../draws.ts';
import { isBroken } from '../game.ts';
import type { Table } from '../table.ts';
import { isLost, isWon } from './ending-judges.ts';
import { isHit } from './facts.ts';
import type { HangmanPlayer, Plan } from './player.ts';
import type { HangmanTurn, Study } from './record.ts';
import { fold } from './vocabulary.ts';
import {
  judgeWordList,
  LONGEST_CHECKED_LIST,
  listOf,
  standingOfWords,
  type WordContext,
} from './word-judges.ts';

/** A situation that the judges need to see, and how to bring it about. */
interface Goal {
  plan: Plan;
  isMet(study: Study): boolean;
  /** Games to spend on it. */
  tries: number;
  /** Pursued even when time is short. */
  isEssential?: boolean;
}

const MOST_GAMES = 700;
/** A list that is dealt without repeats can run out, and the handouts ask for only three words. */
const GAMES_IN_A_LAUNCH = 3;
const MOST_FRUITLESS = 8;
/** So many draws for each word of a list all but surely bring any one of them. */
const DRAWS_PER_WORD = 14;

/** Plays until every goal is met or given up, and the words have shown whether they are random. */
export async function playGames(
  table: Table<HangmanTurn>,
  player: HangmanPlayer,
  context: WordContext,
): Promise<Study[]> {
  let studies: Study[] = [];
  const goals = goalsFor(context, player);
  const play = async (plan: Plan, wantsReplay: boolean): Promise<Study> => {
    const saved =
      studies.some((study) => savesForLast(study, -1)) &&
      (!studies.some((study) => savesForLast(study, 0)) || studies.length % 2 === 0)
        ? 0
        : -1;
    const study = await player.play(await table.newGame(wantsReplay), plan, saved);
    studies.push(study);
    // A game in the letter case that the program does not take shows nothing.
    const wrongCase = player.wantsCapitals ? /^[a-z]/ : /^[A-Z]/;
    if (player.wantsCapitals !== undefined)
      studies = studies.filter(({ game }) => !wrongCase.test(game.turns[0]?.typed ?? ''));
    return study;
  };
  const canGoOn = (): boolean => {
    const isFruitless =
      studies.length >= MOST_FRUITLESS && !studies.some(({ shown }) => shown.some(({ grew }) => grew));

    return !table.isClosed && !isFruitless && table.games.length < MOST_GAMES;
  };

  let hasReplayed = false;
  for (const goal of goals) {
    const isDue = (): boolean =>
      (goal.isEssential || !table.isHurried) &&
      !studies.some((study) => study.game.replays === 0 && goal.isMet(study));
    for (let tries = 0; tries < goal.tries && isDue() && canGoOn(); tries++) {
      const study = await play(goal.plan, false);
      // After a loss, whatever is not reset shows most.
      if (hasReplayed || !isLost(study) || !table.offersReplay) continue;
      hasReplayed = true;
      for (const plan of ['last-life', 'lose'] as const) if (table.offersReplay) await play(plan, true);
    }
  }
  if (context.assignment.replay && canGoOn()) {
    await play('win', false);
    if (table.offersReplay) await play('lose', true);
  }
  for (
    let wish = nextWish(studies, table, context);
    wish && canGoOn();
    wish = nextWish(studies, table, context)
  ) {
    const isLaunchFull = (table.games.at(-1)?.replays ?? 0) + 1 >= GAMES_IN_A_LAUNCH;
    if (wish === 'replays-vary' && (isLaunchFull || !table.offersReplay)) await play('win', false);
    if (wish !== 'more' && context.mayReadClock && isRepeating(studies)) await table.awaitNextSecond();
    await play(studies.length % 2 === 0 ? 'win' : 'lose', wish === 'replays-vary');
  }
  for (let left = launchesForOverrun(studies, context); left > 0 && canGoOn() && !table.isHurried; left--) {
    if (table.games.some(({ start }) => start !== 'ready')) break;
    await table.newGame(false);
  }
  await table.leave();
  return studies;
}

/**
 * The word of each game. Some words are harder to find than others, so leaving out the games whose word
 * we did not find would hide variety: one that cannot have had any other game's word counts as its board.
 */
export function drawsOf(studies: readonly Study[]): Draw<string>[] {
  const known = [...new Set(studies.flatMap(({ word }) => word ?? []))];
  return studies.flatMap(({ word, game, shown }) => {
    if (word) return [{ value: word, game }];
    const board = shown.at(-1)?.board;
    const couldBe = (other: string): boolean =>
      other.length === board?.length &&
      [...other].every((cell, at) => [cell, board[at]].includes(BLANK) || cell === board[at]);
    if (!board || isBlank(board) || known.some(couldBe)) return [];
    known.push(board);
    return [{ value: board, game }];
  });
}

/** An index one past the end crashes a launch as often as any one word is drawn. */
function launchesForOverrun(studies: readonly Study[], context: WordContext): number {
  const { length } =
    listOf(
      studies.flatMap(({ word }) => word ?? []),
      context,
    ) ?? [];
  const isWorthIt = context.mayOverrun && length <= LONGEST_CHECKED_LIST && !context.classDraws;
  return isWorthIt ? DRAWS_PER_WORD * length : 0;
}

/** Why another word should be drawn, if one should. */
function nextWish(studies: Study[], table: Table<HangmanTurn>, context: WordContext): string | undefined {
  const draws = drawsOf(studies);
  if (studies.length >= 40 && draws.length < studies.length / 4) return undefined;
  const { pending, failure } = standingOfWords(draws, context);
  const variety = pending.find(({ kind }) => kind !== 'coverage');
  if (variety || failure) return variety?.kind;

  const words = withoutEchoes(draws, context.mayReadClock).map(({ value }) => value);
  if (context.assignment.wordList && !judgeWordList(words, context)) return 'word-list';
  if (table.isHurried || draws.length > 3 * words.length + 20) return undefined;
  const list = listOf(words, context) ?? [];
  // A name's capital can make one word of the list unwinnable.
  const names = list.filter((word) => word !== word.toLowerCase() && word !== word.toUpperCase());
  const wantsName =
    names.length * LONGEST_CHECKED_LIST >= list.length &&
    names.length > 0 &&
    studies.length < (DRAWS_PER_WORD * list.length) / names.length &&
    !studies.some((study) => names.some((name) => fold(name) === study.word) && hasTriedFirstLetter(study));
  return pending.length > 0 || wantsName ? 'more' : undefined;
}

/** Whether the word once lacked nothing but the letter at this end. */
function savesForLast({ shown, word = '' }: Study, end: 0 | -1): boolean {
  const lacking = end === 0 ? BLANK + word.slice(1) : word.slice(0, -1) + BLANK;
  return shown.some(({ board }) => board === lacking);
}

function hasHitBetweenMisses({ shown }: Study): boolean {
  return /miss.*hit.*miss/.test(shown.map(({ grew }) => (grew ? 'hit' : 'miss')).join());
}

function hasTriedFirstLetter({ shown, word = '' }: Study): boolean {
  const tries = shown.filter(({ turn }) => turn.letter === word[0]);
  return tries.length > 1 || tries.some(({ grew }) => grew);
}

function isRepeating(studies: readonly Study[]): boolean {
  return (
    studies.at(-1)?.word !== undefined && studies.slice(-3).every(({ word }) => word === studies.at(-1)?.word)
  );
}

function goalsFor({ assignment, lists, classList }: WordContext, player: HangmanPlayer): Goal[] {
  const { rules, open } = assignment;
  const misses = (study: Study): number =>
    study.shown.filter((shown) => isHit(study, shown) === false).length;
  const has = (study: Study, test: (turn: HangmanTurn) => boolean): boolean => study.game.turns.some(test);
  const isPlayedOut = ({ word, game }: Study): boolean =>
    word !== undefined && [...word].every((letter) => game.turns.some((turn) => turn.letter === letter));
  const isComplete = (study: Study): boolean =>
    isWon(study) || study.shown.at(-1)?.board?.includes(BLANK) === false;
  const outlasts = (study: Study): boolean => misses(study) > player.limit + 5;
  const isSpent = (study: Study): boolean =>
    isLost(study) || outlasts(study) || (has(study, isBroken) && misses(study) >= player.limit);
  const hasRepeats = (word = ''): boolean => new Set(word).size < word.length;
  const words = classList ?? lists.flat();
  const mayHaveRepeats = words.length === 0 || words.some(hasRepeats);
  const guessesWords = !open.includes('wordGuess') && rules.wordGuess !== 'not-allowed';
  const goals: (Goal | false)[] = [
    {
      plan: 'repeat-hit',
      tries: 2,
      isMet: (study) => has(study, ({ isRepeat }) => isRepeat),
    },
    { plan: 'win', tries: 40, isEssential: true, isMet: isComplete },
    {
      plan: 'lose',
      tries: 12,
      isEssential: true,
      isMet: (study) => isSpent(study) && study.word !== undefined,
    },
    {
      plan: 'last-life',
      tries: 12,
      isMet: (study) => isPlayedOut(study) && misses(study) === player.limit - 1,
    },
    mayHaveRepeats && {
      plan: 'win',
      tries: 40,
      isMet: (study) => isPlayedOut(study) && hasRepeats(study.word),
    },
    { plan: 'win', tries: 10, isMet: (study) => savesForLast(study, -1) },
    { plan: 'win', tries: 10, isMet: (study) => savesForLast(study, 0) },
    { plan: 'lose', tries: 6, isMet: (study) => isSpent(study) && hasHitBetweenMisses(study) },
    // Without a hit, a new game that starts unasked looks just like the old one going on.
    {
      plan: 'lose-early',
      tries: 1,
      isMet: (study) => has(study, ({ isOver, next }) => isOver && next === 'guess'),
    },
    !open.includes('nonLetter') && {
      plan: 'non-letter',
      tries: 12,
      isEssential: true,
      isMet: (study) => has(study, ({ kind }) => kind === 'non-letter'),
    },
    {
      plan: 'repeat-miss',
      tries: open.includes('repeatedGuess') ? 1 : 12,
      isEssential: !open.includes('repeatedGuess'),
      isMet: (study) => study.shown.some((shown) => shown.turn.isRepeat && isHit(study, shown) === false),
    },
    ...(['right-word', 'wrong-word'] as const).map(
      (plan) =>
        guessesWords && {
          plan,
          tries: 40,
          isEssential: true,
          isMet: (study: Study) => has(study, ({ kind }) => kind === plan),
        },
    ),
    !open.includes('wordGuess') &&
      rules.wordGuess === 'not-allowed' && {
        plan: 'line',
        tries: 3,
        isMet: (study) => has(study, ({ kind }) => kind === 'line'),
      },
  ];
  return goals.filter((goal) => goal !== false);
}

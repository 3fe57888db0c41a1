import { type Code, formatCode, formatColor, hasRepeats, type Notation } from '@gamemark/engine/mastermind';
import type { Verdict } from '@gamemark/referee';
import type { Judged } from '@gamemark/referee/judges';
import {
  breaksAtReplayPrompt,
  judgeHidesSecret,
  judgeLaunches,
  judgeRuns,
  judgeWording,
} from '@gamemark/referee/judges';
import { isBroken } from '@gamemark/referee/reading';
import { escapeRegExp } from 'es-toolkit';
import type { RowEvidence } from '../assignment/java-behaviours.ts';
import type { MastermindParser } from '../reading/parser.ts';
import type { AcceptedGuesses } from './accepted-guesses.ts';
import { judgeCounts } from './count-judges.ts';
import { firstUnscored, judgeFlow, judgeGuessLimit, judgeWin, lostTurn } from './flow-judges.ts';
import { judgeGuessNumber } from './guess-number.ts';
import { mastermindOccasions } from './occasions.ts';
import type { MastermindTurn } from './record.ts';
import { drawsOf } from './schedule.ts';
import { judgeSecrets, judgeUnplayable, type SecretContext } from './secret-judge.ts';
import { type Study, studyGames } from './study.ts';

const AFTER_A_GAME = ['replay', 'wording-again', 'tally', 'wording-goodbye'];

/** Everything that was recorded and learnt in play. */
export interface Played {
  studies: readonly Study[];
  accepted: AcceptedGuesses;
  parser: MastermindParser;
  context: SecretContext;
  isHurried: boolean;
}

export function judgeGames(played: Played, classes?: RowEvidence): Judged {
  const { studies, accepted, parser, context, isHurried } = played;
  const { assignment } = context;
  const { rules, notation, replay } = assignment;
  const games = studies.map(({ game }) => game);
  const show = (code: Code): string => formatCode(code, notation);
  const counts = judgeCounts(studies, show);
  const perfect = counts['perfect-count']?.status;
  const trust = { perfect: (perfect ?? 'pass') === 'pass', good: counts['good-count']?.status === 'pass' };
  const win = judgeWin(studies, trust, show);
  // If neither count is right, a winning guess may not have been the secret, so it is not used as a draw.
  const draws = trust.good || perfect === 'pass' ? drawsOf(studies, trust.perfect) : [];
  // A program that refuses legal guesses may have had another reason to refuse one with a high colour.
  const isPicky = studies.some((study) => firstUnscored(study, ({ isTrial }) => isTrial === true));
  const unplayable = perfect === 'pass' && !isPicky ? judgeUnplayable(studies, assignment) : undefined;
  const secrets =
    unplayable ??
    judgeSecrets(draws, classes?.drawnCodes ?? [], {
      ...context,
      declaredColors: classes?.colors,
      mayHideColors: accepted.mayHideColors,
    });

  const lacksColors = secrets?.status === 'fail' && !draws.some(({ value }) => accepted.hasUnplayable(value));
  /** A crash or a refusal that another check reports, or that the rules allow. */
  const isExcused = (turn: MastermindTurn): boolean =>
    (turn.isTrial === true && (!trust.perfect || lacksColors)) ||
    (lacksColors && accepted.hasUnplayable(turn.guess)) ||
    (!rules.repeats && hasRepeats(turn.guess) && !isBroken(turn)) ||
    (replay !== null && breaksAtReplayPrompt(turn, parser.endings));
  const runs = judgeRuns(games, isExcused);
  const isRead = perfect === 'undecided' ? false : perfect !== undefined || win !== undefined;
  const endAtOnce = games.filter(({ turns }) => turns[0]?.ending).length > games.length / 2;
  const flow = isRead || endAtOnce ? judgeFlow(studies, isExcused) : undefined;
  const won = new Set(studies.flatMap(({ game, winning }) => (winning ? game : [])));

  const judged: Judged = {
    runs: runs.status === 'fail' ? runs : (flow ?? runs),
    ...counts,
    win,
    'guess-number': judgeGuessNumber(games, parser),
    'guess-limit': isRead ? judgeGuessLimit(studies, assignment, isHurried) : undefined,
    'random-secret': secrets,
    'hides-secret': judgeHidesSecret(draws, (text, secret) => spellsOut(text, secret, notation)),
    ...judgeLaunches(games, won, assignment, parser, mastermindOccasions(studies, assignment)),
  };
  // Where no win ends a game, a limit that should not be there must not earn what follows a game.
  const lostOn = studies.find(lostTurn)?.game.turns.length;
  const endsByWin = studies.some(({ winning, game }) => winning?.isOver && game.turns.length !== lostOn);
  if (!rules.guessLimit && lostOn && !endsByWin && win?.status === 'fail')
    for (const id of AFTER_A_GAME) if (judged[id]?.status === 'pass') judged[id] = undefined;
  return judged;
}

/** For a program that does not read a guess whole. Only its first answer is one to the guess that we typed. */
export function judgeFirstAnswer({ studies, accepted, parser, context }: Played, fault: Verdict): Judged {
  const { game } = studies.find(({ answers }) => answers.length > 0) as Study;
  const games = [{ ...game, turns: game.turns.slice(0, 1) }];
  const occasions = mastermindOccasions(studyGames(games, accepted.board), context.assignment);
  return {
    runs: judgeRuns(games, () => false),
    'perfect-count': fault,
    'guess-number': judgeGuessNumber(games, parser),
    ...judgeWording(parser.lines, occasions, games),
  };
}

function spellsOut(text: string, secret: Code, notation: Notation): boolean {
  const pegs = secret.map((color) => escapeRegExp(formatColor(color, notation)));
  return new RegExp(
    `(?<![\\p{L}\\p{N}])${pegs.join('[^\\p{L}\\p{N}\\n]{0,4}')}(?![\\p{L}\\p{N}])`,
    'iu',
  ).test(text);
}

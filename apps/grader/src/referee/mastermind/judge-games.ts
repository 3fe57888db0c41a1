import { type Code, formatCode, formatColor, hasRepeats, type Notation } from '@gamemark/engine';
import type { MastermindDialect } from '../../dialect/mastermind.ts';
import { isBroken } from '../../dialect/step.ts';
import { escapeForRegExp } from '../../dialect/text.ts';
import type { ClassEvidence } from '../../judge/class-evidence.ts';
import type { Verdict } from '../../judge/verdict.ts';
import { breaksAtReplayPrompt, judgeReplay, judgeRuns } from '../common-judges.ts';
import type { Judged } from '../ruling.ts';
import { goodbyeOccasions, judgeHidesSecret, judgeTally } from '../session-judges.ts';
import { judgeWording } from '../wording-judge.ts';
import type { Acceptance } from './acceptance.ts';
import { judgeCounts } from './count-judges.ts';
import { firstUnscored, judgeFlow, judgeGuessLimit, judgeWin, lostTurn } from './flow-judges.ts';
import { judgeGuessNumber } from './guess-number.ts';
import { mastermindOccasions } from './occasions.ts';
import type { MastermindTurn } from './record.ts';
import { drawsOf } from './schedule.ts';
import { judgeSecrets, judgeUnplayable, type SecretContext } from './secret-judge.ts';
import { type Study, studyGames, withoutChanceWins } from './study.ts';

const AFTER_A_GAME = ['replay', 'wording-again', 'tally', 'wording-goodbye'];

/** All that play left behind. */
export interface Played {
  studies: readonly Study[];
  acceptance: Acceptance;
  dialect: MastermindDialect;
  context: SecretContext;
  isHurried: boolean;
}

export function judgeGames(played: Played, classes?: ClassEvidence): Judged {
  const { acceptance, dialect, context, isHurried } = played;
  const { assignment } = context;
  const { rules, notation, replay } = assignment;
  const studies = withoutChanceWins(played.studies, acceptance.board);
  const games = studies.map(({ game }) => game);
  const show = (code: Code): string => formatCode(code, notation);
  const counts = judgeCounts(studies, show);
  const perfect = counts['perfect-count']?.status;
  const trust = { perfect: (perfect ?? 'pass') === 'pass', good: counts['good-count']?.status === 'pass' };
  const win = judgeWin(studies, trust, show);
  // Wins that no count bears out say nothing of the secrets.
  const draws = trust.good || perfect === 'pass' ? drawsOf(studies, trust.perfect) : [];
  // A program that refuses legal guesses may have had another reason to refuse one with a high colour.
  const isPicky = studies.some((study) => firstUnscored(study, ({ isTrial }) => isTrial === true));
  const unplayable = perfect === 'pass' && !isPicky ? judgeUnplayable(studies, assignment) : undefined;
  const secrets =
    unplayable ??
    judgeSecrets(draws, classes?.drawnCodes ?? [], {
      ...context,
      declaredColors: classes?.colors,
      mayHideColors: acceptance.mayHideColors,
    });

  const lacksColors =
    secrets?.status === 'fail' && !draws.some(({ value }) => acceptance.hasUnplayable(value));
  /** A crash or a refusal that another check reports, or that the rules allow. */
  const isExcused = (turn: MastermindTurn): boolean =>
    (turn.isTrial === true && (!trust.perfect || lacksColors)) ||
    (lacksColors && acceptance.hasUnplayable(turn.guess)) ||
    (!rules.repeats && hasRepeats(turn.guess) && !isBroken(turn)) ||
    (replay !== null && breaksAtReplayPrompt(turn, dialect.endings));
  const runs = judgeRuns(games, isExcused);
  const isRead = perfect === 'undecided' ? false : perfect !== undefined || win !== undefined;
  const endAtOnce = games.filter(({ turns }) => turns[0]?.ending).length > games.length / 2;
  const flow = isRead || endAtOnce ? judgeFlow(studies, isExcused) : undefined;
  const won = new Set(studies.flatMap(({ game, winning }) => (winning ? game : [])));
  const goodbyes = goodbyeOccasions(games, (game) => won.has(game), replay !== null);

  const judged: Judged = {
    runs: runs.status === 'fail' ? runs : (flow ?? runs),
    ...counts,
    win,
    'guess-number': judgeGuessNumber(games, dialect),
    'guess-limit': isRead ? judgeGuessLimit(studies, assignment, isHurried) : undefined,
    replay: replay ? judgeReplay(games, replay, dialect.endings) : undefined,
    'random-secret': secrets,
    tally: judgeTally(dialect.lines, goodbyes),
    'hides-secret': judgeHidesSecret(draws, (text, secret) => spellsOut(text, secret, notation)),
    ...judgeWording(dialect.lines, [...mastermindOccasions(studies, assignment), ...goodbyes], games),
  };
  // Where no win ends a game, a limit that should not be there must not earn what follows a game.
  const lostOn = studies.find(lostTurn)?.game.turns.length;
  const endsByWin = studies.some(({ winning, game }) => winning?.isOver && game.turns.length !== lostOn);
  if (!rules.guessLimit && lostOn && !endsByWin && win?.status === 'fail')
    for (const id of AFTER_A_GAME) if (judged[id]?.status === 'pass') judged[id] = undefined;
  return judged;
}

/** For a program that does not read a guess whole. Only its first answer is one to the guess that we typed. */
export function judgeFirstAnswer({ studies, acceptance, dialect, context }: Played, fault: Verdict): Judged {
  const { game } = studies.find(({ answers }) => answers.length > 0) as Study;
  const games = [{ ...game, turns: game.turns.slice(0, 1) }];
  const occasions = mastermindOccasions(studyGames(games, acceptance.board), context.assignment);
  return {
    runs: judgeRuns(games, () => false),
    'perfect-count': fault,
    'guess-number': judgeGuessNumber(games, dialect),
    ...judgeWording(dialect.lines, occasions, games),
  };
}

function spellsOut(text: string, secret: Code, notation: Notation): boolean {
  const pegs = secret.map((color) => escapeForRegExp(formatColor(color, notation)));
  return new RegExp(
    `(?<![\\p{L}\\p{N}])${pegs.join('[^\\p{L}\\p{N}\\n]{0,4}')}(?![\\p{L}\\p{N}])`,
    'iu',
  ).test(text);
}

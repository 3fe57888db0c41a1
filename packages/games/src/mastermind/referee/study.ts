import { type Code, sameCode } from '@gamemark/engine/mastermind';
import { isBroken, maskNumbers } from '@gamemark/referee/reading';
import { distance } from 'fastest-levenshtein';
import { findCodes } from './code-search.ts';
import type { Answer, MastermindGame, MastermindTurn } from './record.ts';
import { answersOf, fitsBoth, fitsPerfect } from './record.ts';

const COMPARED_LENGTH = 500;

/** What the answers prove about one game's secret. */
export interface Study {
  game: MastermindGame;
  answers: Answer[];
  /** Every game that was played with this secret, and all of their answers. */
  games: readonly MastermindGame[];
  clues: Answer[];
  /** The turn that the program took for a win, if any. */
  winning?: MastermindTurn;
  /** How many colours the reasoning allows for. */
  colors: number;
  /** Whether some secret gives every perfect count, and whether one gives both counts. */
  perfectsFit: boolean;
  bothFit: boolean;
  /** Only a colour that the program rejects could explain its perfect counts. */
  needsRejectedColor: boolean;
  /** The secret, where the answers leave one. */
  secret?: Code;
}

export interface PossibleBoard {
  holes: number;
  /** The most colours that the program could have. */
  mostColors: number;
  /** The lowest colour above its own that it was seen to reject. */
  rejectedColor?: number;
}

/** Studies games that were all played with one secret. */
export function studyGames(games: readonly MastermindGame[], board: PossibleBoard): Study[] {
  const answers = games.map(answersOf);
  const clues = answers.flat();
  const wins = games.map((game) => winningTurn(game, clues, board.holes));
  const proof = proofFrom(clues, wins.find(Boolean), board);
  return games.map((game, index) => ({
    game,
    answers: answers[index] ?? [],
    games,
    clues,
    winning: wins[index],
    ...proof,
  }));
}

/** An ending in words that we do not know is a win if the guess could be the secret. */
function winningTurn({ turns }: MastermindGame, clues: Answer[], holes: number): MastermindTurn | undefined {
  const last = turns.at(-1);
  if (!last || last.saysWon) return last;
  const couldBeSecret =
    (last.perfect?.value ?? holes) === holes && clues.every((answer) => fitsPerfect(last.guess, answer));
  const endsQuietly = couldBeSecret && last.isOver && !last.saysLost && !isBroken(last);
  return endsQuietly && (turns.length > 1 || clues.length > 0 || last.perfect) ? last : undefined;
}

function proofFrom(
  clues: Answer[],
  winning: MastermindTurn | undefined,
  { holes, mostColors, rejectedColor }: PossibleBoard,
): Pick<Study, 'colors' | 'perfectsFit' | 'bothFit' | 'needsRejectedColor' | 'secret'> {
  const fitsAll = (code: Code, model = fitsBoth): boolean => clues.every((answer) => model(code, answer));
  const played = Math.max(-1, ...clues.map(({ guess }) => Math.max(...guess))) + 1;
  const colors = Math.min(played + 1, mostColors);
  const proof = { colors, needsRejectedColor: false };
  if (winning && fitsAll(winning.guess))
    return { ...proof, perfectsFit: true, bothFit: true, secret: winning.guess };

  const search = { holes, colors, answers: clues, believes: 'perfect' } as const;
  const [first, second] = findCodes(search, 2);
  const bothFit = findCodes({ ...search, believes: 'both' }, 1).length > 0;
  const proven = first && !second && !first.includes(played) ? first : undefined;
  const wonWith = winning && !bothFit && fitsAll(winning.guess, fitsPerfect) ? winning.guess : undefined;
  const mayNeedRejected = first && !winning && played === rejectedColor;
  if (mayNeedRejected && findCodes({ ...search, colors: played }, 1).length === 0)
    return { colors: played, perfectsFit: true, bothFit, needsRejectedColor: true };
  return { ...proof, perfectsFit: first !== undefined, bothFit, secret: proven ?? wonWith };
}

/** A first guess that ends a game in unknown words is a win too, if proven wins end in much the same words. */
export function withLuckyWins(studies: readonly Study[]): Study[] {
  const wins = studies.flatMap(({ winning }) => winning ?? []);
  return studies.map((study) => {
    const [first, second] = study.game.turns;
    const isQuiet = first?.isOver && !first.saysLost && !first.perfect && !isBroken(first);
    const isLucky =
      isQuiet && !second && !study.winning && wins.some((win) => areAlike(win.text, first.text));
    return isLucky ? { ...study, winning: first, secret: first.guess } : study;
  });
}

export function areAlike(one: string, other: string): boolean {
  const [a = '', b = ''] = [one, other].map((text) => maskNumbers(text.slice(0, COMPARED_LENGTH)));
  return distance(a, b) < Math.max(a.length, b.length) / 3;
}

/** The turn on which the secret itself was guessed. */
export function turnOfSecret({ game, secret }: Study): MastermindTurn | undefined {
  return secret && game.turns.find(({ guess, isRefused }) => !isRefused && sameCode(guess, secret));
}

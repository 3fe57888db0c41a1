import { type Code, scoreGuess } from '@gamemark/engine/mastermind';
import { fail, pass, undecided, type Verdict } from '@gamemark/referee';
import { evidenceUpTo, excerpt, excerptOfStart, type Judged, launchOf } from '@gamemark/referee/judges';
import { findCodes } from './code-search.ts';
import { explainScores, type FaultyScorer } from './faulty-scorers.ts';
import { type Answer, fitsBoth, fitsGood, fitsPerfect, fitsTotal, type Model } from './record.ts';
import type { Study } from './study.ts';

const ANSWERS_TO_TRUST_WINS = 20;

type Show = (code: Code) => string;
type Count = 'perfect' | 'good';

interface KnownAnswer extends Answer {
  study: Study;
  secret: Code;
}

/** Judges both counts together, so that one faulty scorer costs one of them. */
export function judgeCounts(studies: readonly Study[], show: Show): Judged {
  const answers = studies.flatMap((study) => study.answers);
  const [first] = studies;
  if (!first || !answers.some(({ turn }) => turn.perfect || turn.good)) return {};
  const verdicts = judgeReadCounts(studies, show);
  // A reading that we guessed proves nothing until some secret fits it, or a known fault explains it.
  const isUnconfirmed =
    verdicts['perfect-count']?.status === 'fail' &&
    answers.some(({ turn }) => turn.isGuessedAt) &&
    !knownFault(wonAnswers(studies));
  if (!isUnconfirmed && !answers.some(({ turn }) => turn.isDoubtful)) return verdicts;
  const doubt = undecided('The program words its counts so that we cannot be sure which is which.', {
    transcript: excerptOfStart(first.game),
  });
  const isRight = Object.values(verdicts).every((verdict) => verdict?.status === 'pass');
  return isRight ? verdicts : { 'perfect-count': doubt, 'good-count': doubt };
}

function wonAnswers(studies: readonly Study[]): KnownAnswer[] {
  const wins = new Map(
    studies.flatMap(({ game, winning }) => (winning ? [[game.number, winning.guess]] : [])),
  );
  return knownAnswers(studies, ({ game }) => wins.get(game.number));
}

function knownFault(answers: readonly KnownAnswer[]): FaultyScorer | undefined {
  return allFit(answers, fitsBoth) ? undefined : explainScores(answers);
}

function judgeReadCounts(studies: readonly Study[], show: Show): Judged {
  const won = wonAnswers(studies);
  const fault = knownFault(won);
  // A program that scores other games rightly does have the colour, and should not have rejected it.
  const canScore = studies.some(
    ({ winning, clues }) =>
      winning && clues.length > 3 && clues.every((answer) => fitsBoth(winning.guess, answer)),
  );
  const contradictory = studies.find(
    (study) => !study.perfectsFit || (study.needsRejectedColor && !canScore),
  );
  const proven = knownAnswers(studies, ({ secret }) => secret);
  const right = pass(`Right in all ${proven.length} answers that could be checked.`);

  const wrong = won.find((answer) => !fitsPerfect(answer.secret, answer));
  const isGoodRight =
    fault?.blames === 'perfect-count' || [fitsGood, fitsTotal].some((model) => allFit(won, model));
  // A wrong perfect count may contradict nothing but the wins. Where the good counts bear those out, it is the one fault.
  if (contradictory || (wrong && isGoodRight && won.length >= ANSWERS_TO_TRUST_WINS))
    return {
      'perfect-count':
        wrong && (isGoodRight || !contradictory)
          ? wrongCount('perfect', wrong, 'Your win shows', show, fault)
          : contradiction('perfect', contradictory as Study),
      'good-count':
        won.length > 0 && isGoodRight ? pass('Right, but for what the perfect count gets wrong.') : undefined,
    };
  const perfect = proven.length > 0 ? right : undefined;
  const miscounted = studies.find(({ bothFit }) => !bothFit);
  if (!miscounted) return { 'perfect-count': perfect, 'good-count': perfect };
  const miscounts = proven.filter((answer) => !fitsBoth(answer.secret, answer));
  // A launch's first game is the easiest to play again by hand.
  const [plainest] = miscounts.toSorted(
    (one, other) =>
      one.study.game.replays - other.study.game.replays ||
      new Set(one.guess).size - new Set(other.guess).size,
  );
  return {
    'perfect-count': perfect,
    'good-count': plainest
      ? wrongCount('good', plainest, 'Your perfect counts show', show, explainScores(proven))
      : contradiction('good', miscounted),
  };
}

function knownAnswers(
  studies: readonly Study[],
  secretOf: (study: Study) => Code | undefined,
): KnownAnswer[] {
  return studies.flatMap((study) => {
    const secret = secretOf(study);
    return secret
      ? study.answers.map(({ turn, guess, score, previous }) => ({
          turn,
          guess,
          score,
          previous,
          study,
          secret,
        }))
      : [];
  });
}

function allFit(answers: readonly KnownAnswer[], model: Model): boolean {
  return answers.every((answer) => model(answer.secret, answer));
}

function wrongCount(
  count: Count,
  answer: KnownAnswer,
  proof: string,
  show: Show,
  fault?: FaultyScorer,
): Verdict {
  const { study, secret, guess, turn } = answer;
  const right = scoreGuess(secret, guess);
  const note = `should be ${right.perfect} perfect and ${right.good} good`;
  const printed = turn[count];
  const isPlain =
    printed?.source.includes(String(printed.value)) && turn.perfect?.source !== turn.good?.source;
  return fail(`Game ${study.game.number}. ${proof} that the secret was ${show(secret)}.`, {
    hint: fault?.cause,
    evidence: {
      ...evidenceUpTo(
        study.game,
        { step: turn, note: isPlain ? `should be ${right[count]}` : note, on: printed?.source },
        0,
      ),
      reproduce: `Set your secret to ${show(secret)} and guess ${show(guess)}.`,
    },
  });
}

/** Shows a few answers that no secret could give together. */
function contradiction(
  count: Count,
  { game, games, clues: answers, colors, needsRejectedColor }: Study,
): Verdict {
  const believes = count === 'perfect' ? 'perfect' : 'both';
  const holes = answers[0]?.guess.length ?? 0;
  const clash = (some: Answer[]): boolean =>
    findCodes({ holes, colors, answers: some, believes }, 1).length === 0;
  const end = answers.findIndex((_, index) => clash(answers.slice(0, index + 1)));
  let needed = answers.slice(0, end + 1);
  for (const answer of needed.slice(0, -1)) {
    const others = needed.filter((other) => other !== answer);
    if (clash(others)) needed = others;
  }
  const { turn } = needed.at(-1) as Answer;
  const secret = needsRejectedColor ? 'secret of the colours that the program takes' : 'secret';
  const isAlwaysZero = answers.every(({ score }) => score[count] === 0);
  return fail(
    `Game ${game.number}. No ${secret} could give all of these ${count === 'perfect' ? 'perfect counts' : 'pairs of counts'}.`,
    {
      hint: isAlwaysZero
        ? `The ${count} count never changes from 0.`
        : 'The count is wrong, or the secret changes during the game (scoring a guess must leave it as it was).',
      evidence: {
        launch: launchOf(game),
        transcript: games.flatMap((each) =>
          excerpt(
            each,
            needed.map((answer) => answer.turn),
            { step: turn, note: 'no secret fits any more', on: turn[count]?.source },
          ),
        ),
        reproduce: 'Print your secret before each guess, type these guesses, and count by hand.',
      },
    },
  );
}

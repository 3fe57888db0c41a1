// Judges of what a whole launch prints around its games, the same for every game.
import type { LineReader } from '../dialect/line-reader.ts';
import { isBroken, type Step } from '../dialect/step.ts';
import { fail, pass, type Verdict } from '../judge/verdict.ts';
import type { Unseen } from './common-judges.ts';
import { evidenceUpTo } from './excerpt.ts';
import { finalTurn, type Game, openingText } from './game.ts';
import type { Occasion } from './wording-judge.ts';

/** So many different secrets in their own games' openings, and in no other's, are no coincidence. */
const SECRETS_TO_SHOW = 3;

/** The moments at which a launch was left by the front door, each with its right tally. */
export function goodbyeOccasions<G extends Game>(
  games: readonly G[],
  isWon: (game: G) => boolean,
  hasReplay: boolean,
): Occasion<'goodbye'>[] {
  return games.flatMap((game, index) => {
    const steps: Step[] = hasReplay ? (game.farewell ?? []) : [finalTurn(game) ?? []].flat();
    const [step] = steps;
    const last = steps.at(-1);
    if (!step || !last?.ending || isBroken(last)) return [];
    const played = Array.from({ length: game.replays + 1 }, (_, replays) =>
      games.slice(0, index + 1).findLast((each) => each.launch === game.launch && each.replays === replays),
    );
    const wins = played.filter((each) => each && isWon(each)).length;
    const values = () => ({ wins, games: played.length, losses: played.length - wins });
    return [{ line: 'goodbye' as const, game, step, text: steps.map(({ text }) => text).join(''), values }];
  });
}

export function judgeTally(
  lines: LineReader<'goodbye'>,
  occasions: readonly Occasion<'goodbye'>[],
): Verdict | Unseen {
  let seen = 0;
  for (const { game, step, text = '', values } of occasions) {
    const match = lines.find('goodbye', text).at(-1);
    if (!match) continue;
    seen++;
    const right = values();
    const wrong = Object.keys(match.slots).find((slot) => Number(match.slots[slot]) !== right[slot]);
    if (wrong)
      return fail(`${right.wins} of ${right.games} games were won, but the tally says otherwise.`, {
        hint: 'A counter goes up in the wrong place, or is set back for each game.',
        evidence: evidenceUpTo(game, { step, note: `${wrong} should be ${right[wrong]}`, on: match.text }),
      });
  }
  if (seen > 0) return pass(`Right in all ${seen} tallies.`);
  return occasions.length > 0
    ? pass('No wrong tally was printed; the line is marked for wording.')
    : undefined;
}

/** `shows` says whether a text spells a secret out. */
export function judgeHidesSecret<T>(
  draws: readonly { value: T; game: Game }[],
  shows: (text: string, secret: T) => boolean,
): Verdict | Unseen {
  const distinct = [...new Map(draws.map((draw) => [String(draw.value), draw])).values()].slice(
    0,
    2 * SECRETS_TO_SHOW,
  );
  const [first] = distinct;
  if (!first) return undefined;
  const earlyText = (game: Game): string =>
    `${openingText(game)}\n${game.turns.length > 1 ? game.turns[0]?.text : ''}`;
  // A program that prints its whole list gives nothing away.
  const isGivenAway = ({ value, game }: (typeof distinct)[number]): boolean =>
    shows(earlyText(game), value) &&
    distinct.every((other) => other.game === game || !shows(openingText(other.game), value));
  if (distinct.length < SECRETS_TO_SHOW || !distinct.every(isGivenAway))
    return pass('The secret was not given away.');
  const { game, value } = first;
  const step = [...game.opening, ...game.turns].find(({ text }) => shows(text, value)) as Step;
  const on = step.text.split('\n').find((line) => shows(line, value));
  return fail('The program prints its secret before the player has found it.', {
    hint: 'A line for debugging was left in.',
    evidence: evidenceUpTo(game, { step, note: 'this is the secret', on }, 0),
  });
}

// Judges of what a whole launch prints around its games, the same for every game.

import type { PlaySpec } from '@gamemark/engine';
import { fail, pass, type Verdict } from '../checks/verdict.ts';
import { finalTurn, type GameRecord, type OutputParser, openingText } from '../play/game-record.ts';
import type { LineReader } from '../reading/line-reader.ts';
import { isBroken, type Step } from '../reading/step.ts';
import { judgeReplay, type Unseen } from './common-judges.ts';
import { evidenceUpTo } from './excerpt.ts';
import type { Judged } from './ruling.ts';
import { judgeWording, type Occasion } from './wording-judge.ts';

/** So many different secrets in their own games' openings, and in no other's, are no coincidence. */
const SECRETS_TO_SHOW = 3;

/** The checks of playing again, of the tally and of wording. `occasions` are when the game's own lines are due. */
export function judgeLaunches(
  games: readonly GameRecord[],
  won: ReadonlySet<GameRecord>,
  { replay }: PlaySpec,
  { lines, endings }: OutputParser,
  occasions: Iterable<Occasion<string>>,
): Judged {
  const goodbyes = goodbyeOccasions(games, won, replay !== null);
  return {
    replay: replay ? judgeReplay(games, replay, endings) : undefined,
    tally: judgeTally(lines, goodbyes),
    ...judgeWording(lines, [...occasions, ...goodbyes], games),
  };
}

/** The moments at which a launch ended as it should, each with the tally that it should print. */
function goodbyeOccasions(
  games: readonly GameRecord[],
  won: ReadonlySet<GameRecord>,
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
    const wins = played.filter((each) => each && won.has(each)).length;
    const values = () => ({ wins, games: played.length, losses: played.length - wins });
    return [{ line: 'goodbye' as const, game, step, text: steps.map(({ text }) => text).join(''), values }];
  });
}

function judgeTally(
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
  draws: readonly { value: T; game: GameRecord }[],
  shows: (text: string, secret: T) => boolean,
): Verdict | Unseen {
  const bySecret = new Map(draws.map((draw) => [String(draw.value), draw]));
  const distinct = [...bySecret.values()].slice(0, 2 * SECRETS_TO_SHOW);
  const [first] = distinct;
  if (!first) return undefined;
  const earlyText = (game: GameRecord): string =>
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

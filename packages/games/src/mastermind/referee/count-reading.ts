// Finds which of a reply's numbers are the counts: those that some secret would give, in every game.

import type { Score } from '@gamemark/engine/mastermind';
import { maskNumbers } from '@gamemark/referee/reading';
import { type CountReading, NAMINGS, numberNamed } from '../reading/numbers.ts';
import { findCodes } from './code-search.ts';
import type { MastermindTurn } from './record.ts';

type Games = readonly (readonly MastermindTurn[])[];

/** A name that no number has. */
const NEVER_PRINTED = '-';

/** A reading that rests on the perfect counts alone leaves the good count to be judged. */
export function findCountReading(games: Games, holes: number, colors: number): CountReading | undefined {
  const turns = games.flat();
  const scoresBy = (reading: CountReading): Score[] => turns.map((turn) => scoreBy(reading, turn));
  const varies = (values: readonly number[]): boolean => new Set(values).size > 1;
  const fits = (reading: CountReading, believes: 'perfect' | 'both'): boolean =>
    games.every((game) => {
      const answers = game.map((turn) => ({ guess: turn.guess, score: scoreBy(reading, turn) }));
      return findCodes({ holes, colors, answers, believes }, 1).length > 0;
    });
  const readings = readingsOf(turns).filter((reading) =>
    varies(scoresBy(reading).map(({ perfect }) => perfect)),
  );
  const withPerfect = readings.filter((reading) => fits(reading, 'perfect'));
  const right = withPerfect.find((reading) => fits(reading, 'both'));
  if (right) return right;

  // The good count is then the only other number that acts like one: it goes up and down.
  const goods = (reading: CountReading): number[] => scoresBy(reading).map(({ good }) => good);
  const goesUpAndDown = (reading: CountReading): boolean => {
    const steps = games.flatMap((game) => {
      const values = game.map((turn) => scoreBy({ ...reading, isTotal: false }, turn).good);
      return values.slice(1).map((value, index) => Math.sign(value - (values[index] as number)));
    });
    // A turn's number goes down too, but only in the odd reply that lacks it.
    const [ups = 0, downs = 0] = [1, -1].map((sign) => steps.filter((step) => step === sign).length);
    return Math.min(ups, downs) > Math.max(ups, downs) / 4;
  };
  // Where the perfect count settles the whole reply, nothing else can be a good count.
  const hidesNothing = (reading: CountReading): boolean => {
    const perfects = scoresBy(reading).map(({ perfect }) => perfect);
    const replies = turns.map(({ text }, index) => `${perfects[index]} ${maskNumbers(text)}`);
    return new Set(replies).size === new Set(perfects).size;
  };
  const hasStatedPerfect = turns.some(({ perfect }) => perfect);
  // A second number that is never below the first includes it.
  const isLikeTotal = (reading: CountReading): boolean =>
    goods({ ...reading, isTotal: true }).every((good) => good >= 0);
  const plain = (hasStatedPerfect ? readings : withPerfect).filter(
    (reading) => reading.good !== NEVER_PRINTED && reading.isTotal === isLikeTotal(reading),
  );
  const moving = plain.filter(goesUpAndDown);
  const candidates =
    moving.length > 0 ? moving : plain.filter((reading) => goods(reading).every((good) => good === 0));
  if (candidates.length === 0)
    return withPerfect.find((reading) => reading.good === NEVER_PRINTED && hidesNothing(reading));
  return candidates.find(({ naming }) => candidates.filter((rival) => rival.naming === naming).length === 1);
}

/** Every way to take the counts that the assignment's own lines do not give. */
function readingsOf(turns: readonly MastermindTurn[]): CountReading[] {
  // Places mean nothing in replies of differing lengths, as when a count of none is left out.
  const hasOneLength = new Set(turns.map(({ numbers }) => numbers.length)).size === 1;
  const namings = hasOneLength ? NAMINGS : [...NAMINGS.slice(2), ...NAMINGS.slice(0, 2)];
  return namings.flatMap((naming) => {
    const names = [...new Set(turns.flatMap(({ numbers }) => numbers.map(({ names }) => names[naming])))];
    const namesFor = (count: 'perfect' | 'good'): (string | undefined)[] =>
      turns.some((turn) => turn[count]) ? [undefined] : [...names, NEVER_PRINTED];
    return namesFor('perfect').flatMap((perfect) =>
      namesFor('good')
        .filter((good) => good === undefined || good !== perfect)
        .flatMap((good) => [false, true].map((isTotal) => ({ naming, perfect, good, isTotal }))),
    );
  });
}

function scoreBy({ naming, perfect, good, isTotal }: CountReading, turn: MastermindTurn): Score {
  const first = (turn.perfect ?? numberNamed(perfect, naming, turn.numbers))?.value ?? 0;
  const second = (turn.good ?? numberNamed(good, naming, turn.numbers))?.value ?? 0;
  return { perfect: first, good: isTotal ? second - first : second };
}

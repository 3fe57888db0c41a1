// What the formats for people have in common: the words, the columns and the bars.
import type { Interval, Report, Result } from '../bench/report.ts';

export interface Bar {
  label: string;
  games: number;
  isLoss: boolean;
}

export interface Column {
  heading: string;
  cell(result: Result): string;
}

export function titleOf({ game, settings }: Report): string {
  const { holes, colors, repeats, guessLimit, missLimit, words = 0 } = settings;
  if (game === 'hangman') return `Hangman, ${grouped(words)} words, lost on miss ${missLimit}`;
  const limit = guessLimit ? `, at most ${guessLimit} guesses` : '';
  return `Mastermind, ${holes} holes and ${colors} colours${repeats ? '' : ', no repeats'}${limit}`;
}

export function subtitleOf({ settings: { games, seed, holdOut, split }, results }: Report): string {
  const secrets = games === 'all' ? 'Every secret once' : `${grouped(games)} secrets drawn with seed ${seed}`;
  const unit = split === 'family' ? 'in whole families' : 'one by one';
  const held = holdOut
    ? `, from the ${Number((100 * holdOut).toFixed(2))} % of the words held out ${unit}`
    : '';
  return `${secrets}${held}.${results.every(({ exact }) => exact) ? '' : ' Ranges are 95 % confidence intervals.'}`;
}

export function columnsOf({ game }: Report): Column[] {
  const scores: Column[] =
    game === 'hangman'
      ? [
          { heading: 'Wins', cell: ({ wins }) => grouped(wins) },
          { heading: 'Win rate', cell: (result) => percent(result.winRate) },
          {
            heading: 'Range',
            cell: ({ exact, winRateInterval }) => (exact ? 'exact' : range(winRateInterval, percent)),
          },
          {
            heading: 'Mean misses',
            cell: (result) => meanWithMargin(result.meanMisses, result.meanMissesInterval),
          },
          { heading: 'Worst', cell: ({ maxMisses }) => String(maxMisses) },
        ]
      : [
          { heading: 'Mean guesses', cell: ({ meanGuesses }) => decimal(meanGuesses) },
          {
            heading: 'Range',
            cell: ({ exact, meanGuessesInterval }) => (exact ? 'exact' : range(meanGuessesInterval, decimal)),
          },
          { heading: 'Total', cell: ({ totalGuesses }) => grouped(totalGuesses) },
          { heading: 'Worst', cell: ({ maxGuesses }) => String(maxGuesses) },
          { heading: 'Win rate', cell: ({ winRate }) => percent(winRate) },
        ];
  return [
    { heading: 'Strategy', cell: labelOf },
    { heading: 'Games', cell: ({ games }) => grouped(games) },
    ...scores,
    { heading: 'Time', cell: ({ seconds }) => `${seconds.toFixed(2)} s` },
  ];
}

export function labelOf({ strategy, effort }: Result): string {
  return effort === undefined ? strategy : `${strategy} (effort ${effort})`;
}

export function barsHeading({ game }: Report): string {
  return game === 'hangman' ? 'games by misses' : 'games by guesses';
}

/** A bar for each count up to the highest of a won game, and then one for the lost games. */
export function barsOf({ games, wins, histogram, maxGuesses, missHistogram, maxMisses }: Result): Bar[] {
  const counts = { ...(missHistogram ?? histogram) };
  const highest = maxMisses ?? maxGuesses;
  // Every lost game stops on the limit, which is then the highest count.
  counts[highest] = (counts[highest] ?? 0) - (games - wins);
  const bars: Bar[] = [];
  for (let count = missHistogram ? 0 : 1; count <= highest; count++) {
    if (count < highest || counts[count])
      bars.push({ label: String(count), games: counts[count] ?? 0, isLoss: false });
  }
  return wins < games ? [...bars, { label: 'lost', games: games - wins, isLoss: true }] : bars;
}

export function hardestOf({ hardest }: Result): string {
  return hardest
    .map(({ secret, won, guesses, misses }) => `${secret} (${won ? (misses ?? guesses) : 'lost'})`)
    .join(', ');
}

/** By hand, because the first call of `toLocaleString` takes longer than a small benchmark. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A few losses in many games must not round to 100 %. */
export function percent(share: number): string {
  return `${(share < 1 ? Math.min(100 * share, 99.99) : 100).toFixed(2)} %`;
}

export function decimal(value: number): string {
  return value.toFixed(4);
}

function range([low, high]: Interval, show: (value: number) => string): string {
  return `${show(low)} – ${show(high)}`;
}

function meanWithMargin(mean = 0, [, high]: Interval = [0, 0]): string {
  return high > mean ? `${mean.toFixed(3)} ± ${(high - mean).toFixed(3)}` : mean.toFixed(3);
}

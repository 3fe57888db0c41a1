import { readFile } from 'node:fs/promises';
import { InputError } from '@gamemark/engine';
import * as z from 'zod';
import type { Report, Settings } from './report.ts';

const count = z.int().nonnegative();
const figuresSchema = z.object({
  strategy: z.string(),
  wins: count,
  totalGuesses: count,
  maxGuesses: count,
  totalMisses: count.default(0),
});
const baselineSchema = z.object({
  schema: z.literal(1),
  game: z.string(),
  settings: z.record(z.string(), z.unknown()),
  results: z.array(figuresSchema),
});

export type Baseline = z.infer<typeof figuresSchema>[];

/** Refuses a report of other games than the ones about to be played: its totals would mean nothing. */
export async function readBaseline(file: string, game: string, settings: Settings): Promise<Baseline> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    throw new InputError(
      `Cannot read the baseline ${file} as UTF-8 JSON: ${(error as Error).message}\n${HOW_TO_MAKE}`,
    );
  }
  const { data, error } = baselineSchema.safeParse(json);
  if (!data)
    throw new InputError(`${file} is not a benchmark report:\n${z.prettifyError(error)}\n${HOW_TO_MAKE}`);
  if (data.game !== game) throw new InputError(`${file} is a baseline for ${data.game}, not ${game}.`);
  const now: Record<string, unknown> = { ...settings };
  const differences = Object.keys({ ...data.settings, ...now })
    .filter((name) => data.settings[name] !== now[name])
    .map((name) => `${name} is ${data.settings[name] ?? 'not set'} there and ${now[name] ?? 'not set'} here`);
  if (differences.length > 0)
    throw new InputError(`${file} is a baseline for other games: ${differences.join('; ')}.`);
  return data.results;
}

const HOW_TO_MAKE = 'Make one with --out baseline.json.';

/** A sentence for each strategy that plays worse. Time is never compared. */
export function findRegressions({ game, results }: Report, baseline: Baseline): string[] {
  return results.flatMap((now) => {
    const before = baseline.find(({ strategy }) => strategy === now.strategy);
    if (!before || now.wins > before.wins) return [];
    const losses = [
      now.wins < before.wins && change('wins', before.wins, now.wins),
      ...(game === 'hangman'
        ? [rise('total misses', before.totalMisses, now.totalMisses ?? 0)]
        : [
            rise('total guesses', before.totalGuesses, now.totalGuesses),
            rise('worst case', before.maxGuesses, now.maxGuesses),
          ]),
    ].filter(Boolean);
    return losses.length > 0 ? [`${now.strategy} plays worse than the baseline: ${losses.join('; ')}.`] : [];
  });
}

function rise(figure: string, before: number, now: number): string | false {
  return now > before && change(figure, before, now);
}

function change(figure: string, before: number, now: number): string {
  return `${figure} ${before} → ${now} (${now > before ? '+' : ''}${now - before})`;
}

import { InputError } from '@gamemark/engine';
import { tell, writeOutput } from '@gamemark/terminal/command';
import type { Benchmark } from '../bench/benchmark.ts';
import type { Report, Settings } from '../bench/report.ts';
import { runBenchmark } from '../bench/run.ts';
import { FORMATS, formatOfFile } from '../report/formats.ts';
import type { BenchOptions } from './bench-arguments.ts';

export async function bench(benchmark: Benchmark, options: BenchOptions): Promise<void> {
  // Everything that can be refused is refused before the first game.
  const names =
    options.strategy?.flatMap((list) => list.split(',')).filter(Boolean) ?? benchmark.usualStrategies;
  if (names.length === 0) throw new InputError('--strategy needs a name.');
  const entries = new Map(names.map((name) => [name, benchmark.prepare(name)]));
  const files = (options.out ?? []).map((file) => ({ file, format: formatOfFile(file) }));
  const settings: Settings = { ...benchmark.rules, games: options.games ?? 'all', seed: options.seed };
  const gate =
    options.baseline === undefined ? undefined : await loadGate(options.baseline, benchmark, settings, names);

  const report = await runBenchmark(benchmark, entries, settings, options);
  const regressions = gate?.(report) ?? [];
  const problems = [
    ...report.faults.map(
      ({ strategy, kind, message }) => `${strategy} failed (${kind.replace('-', ' ')}). ${message}`,
    ),
    ...regressions,
  ];
  process.stdout.write((await FORMATS[options.format].load())(report, problems));
  for (const problem of problems) tell(problem);
  if (problems.length > 0) process.exitCode = 1;
  else if (gate) tell(`No strategy plays worse than in ${options.baseline}.`);
  for (const { file, format } of files)
    await writeOutput(file, (await FORMATS[format].load())(report, problems));
}

async function loadGate(
  file: string,
  { game }: Benchmark,
  settings: Settings,
  names: string[],
): Promise<(report: Report) => string[]> {
  const { findRegressions, readBaseline } = await import('../bench/baseline.ts');
  const baseline = await readBaseline(file, game, settings);
  const recorded = baseline.map(({ strategy }) => strategy);
  const unmatched = new Set(
    [...names, ...recorded].filter((name) => names.includes(name) !== recorded.includes(name)),
  );
  if (!names.some((name) => recorded.includes(name)))
    throw new InputError(
      `${file} has none of these strategies. It has: ${recorded.join(', ') || 'none at all'}.`,
    );
  if (unmatched.size > 0)
    tell(`Not compared, as only one of this run and the baseline has them: ${[...unmatched].join(', ')}.`);
  return (report) => findRegressions(report, baseline);
}

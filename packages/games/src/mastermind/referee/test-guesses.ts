import type { Random } from '@gamemark/engine';
import type { Code } from '@gamemark/engine/mastermind';

/** Endless guesses of the kinds that expose faults, given the secret and the colours that may be played. */
export function* testGuesses(
  secret: Code,
  colors: readonly number[],
  random: Random,
): Generator<Code, never> {
  const holes = [...secret.keys()];
  const changed = (code: Code, hole: number): Code => {
    const others = colors.filter((color) => color !== code[hole]);
    return others.length > 0 ? code.with(hole, random.pick(others)) : code;
  };
  const drawnFrom = (palette: readonly number[]): Code => holes.map(() => random.pick(palette));
  const kinds: (() => Code)[] = [
    () => drawnFrom(colors),
    () => drawnFrom(colors),
    () => drawnFrom(colors),
    () => random.shuffle(secret),
    () => drawnFrom(secret),
    () => drawnFrom([random.pick(secret), random.pick(colors)]),
    () => changed(random.shuffle(secret), random.pick(holes)),
    () => changed(changed(secret, random.pick(holes)), random.pick(holes)),
  ];
  const nearMisses = holes.map((hole) => changed(secret, hole));
  const rotated = [...secret.slice(1), secret[0] as number];
  const twice = drawnFrom(colors);
  const once = [...nearMisses, rotated, secret.toReversed(), drawnFrom([random.pick(secret)])];
  yield* random.shuffle(once);
  yield* [twice, twice];
  for (;;) yield random.pick(kinds)();
}

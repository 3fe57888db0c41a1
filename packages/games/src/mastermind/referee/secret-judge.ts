import { type Code, countSecrets, formatCode, formatColor, hasRepeats } from '@gamemark/engine/mastermind';
import { fail, type Verdict } from '@gamemark/referee';
import type { Draw, DrawStatus, Expectation, Unseen } from '@gamemark/referee/judges';
import {
  evidenceUpTo,
  expectVariety,
  FALSE_ALARM_NOTE,
  judgeDraws,
  launchOf,
  statusOf,
  statusOfDraws,
  withoutClockRepeats,
} from '@gamemark/referee/judges';
import type { GameRecord } from '@gamemark/referee/play';
import { isBroken } from '@gamemark/referee/reading';
import { colorRangeOf, type MastermindAssignment } from '../assignment/spec.ts';
import type { MastermindTurn } from './record.ts';
import type { Study } from './study.ts';

export interface SecretContext {
  assignment: MastermindAssignment;
  mayReadClock: boolean;
  hasRealClock: boolean;
  /** The number of colours that the student's class declares. */
  declaredColors?: number;
  /** A crash or a refusal may hide just the secrets that have some colour. */
  mayHideColors?: boolean;
}

/** Secrets that a fault hides may be just the ones that seem never to turn up. */
const MOST_HIDDEN = 5;

const REPRODUCE = 'Print the secret at the start of each game, and look at a dozen games from several runs.';

export function statusOfSecrets(draws: readonly Draw<Code>[], context: SecretContext): DrawStatus {
  const { assignment, hasRealClock } = context;
  const { rules, notation } = assignment;
  const fresh = withoutClockRepeats(draws, hasRealClock);
  const secrets = fresh.map(({ value }) => value);
  const illegal = illegalSecret(fresh, assignment);
  if (illegal) return { failure: illegal, pending: [] };
  const fewest = countSecrets({ ...rules, colors: colorRangeOf(rules)[0] });
  const variety = expectVariety(draws, {
    chance: 1 - 1 / fewest,
    hasRealClock,
    noun: 'secret',
    show: (code) => formatCode(code, notation),
  });
  const hidden = (draws.at(-1)?.game.number ?? 0) - draws.length;
  const isWhole = hidden <= MOST_HIDDEN + draws.length / 10;
  if (!isWhole && context.mayHideColors) return statusOfDraws(variety, []);
  return statusOfDraws(variety, expectCoverage(secrets, context, fresh[0]?.game, isWhole));
}

/** `rows` were drawn by the student's class, all in one go, so a clock would spoil them. */
export function judgeSecrets(
  draws: readonly Draw<Code>[],
  rows: readonly Code[],
  context: SecretContext,
): Verdict | Unseen {
  const drawn = context.mayReadClock ? [] : rows;
  const ofClass =
    illegalSecret(
      drawn.map((value) => ({ value })),
      context.assignment,
    ) ?? statusOf(expectCoverage(drawn, context)).failure;
  return judgeDraws('secrets', statusOfSecrets(draws, context), draws.length, {
    failure: ofClass,
    values: rows,
  });
}

/** A secret with a colour that the program itself does not take as a guess. */
export function judgeUnplayable(
  studies: readonly Study[],
  { notation }: MastermindAssignment,
): Verdict | undefined {
  const refusalIn = ({ game, colors }: Study): MastermindTurn | undefined =>
    game.turns.find((turn) => turn.guess.includes(colors) && !isBroken(turn));
  const study = studies.find((each) => each.needsRejectedColor && refusalIn(each));
  const step = study && refusalIn(study);
  if (!study || !step) return undefined;
  const highest = formatColor(study.colors - 1, notation);
  return fail(
    `Game ${study.game.number} cannot be won: its answers need a colour above ${highest}, but that is not taken as a guess.`,
    {
      hint: 'The secret is drawn from more colours than a guess may have.',
      evidence: {
        ...evidenceUpTo(study.game, { step, note: 'the secret has this colour' }, 3),
        reproduce: REPRODUCE,
      },
    },
  );
}

function illegalSecret(
  draws: readonly { value: Code; game?: GameRecord }[],
  { rules, notation }: MastermindAssignment,
): Verdict | undefined {
  const [, most] = colorRangeOf(rules);
  const tooHigh = draws.find(({ value }) => value.some((color) => color >= most));
  const repeating = rules.repeats ? undefined : draws.find(({ value }) => hasRepeats(value));
  const { value: secret, game } = tooHigh ?? repeating ?? {};
  if (!secret) return undefined;
  const rule = tooHigh ? `there are at most ${most} colours` : 'no colour may repeat';
  return fail(`One secret was ${formatCode(secret, notation)}, but ${rule}.`, {
    hint: tooHigh ? 'The random range is too large.' : 'Each hole is drawn without regard to the others.',
    evidence: { reproduce: REPRODUCE, launch: game && launchOf(game) },
  });
}

/** Unless the sample `isWhole`, secrets that are hard to find are missing from it, so only the colours are checked. */
function expectCoverage(
  secrets: readonly Code[],
  context: SecretContext,
  first?: GameRecord,
  isWhole = true,
): Expectation[] {
  const { assignment, declaredColors = 0, mayReadClock } = context;
  const { rules, notation } = assignment;
  const [fewest, most] = colorRangeOf(rules);
  const seen = Array.from(
    { length: rules.holes },
    (_, hole) => new Set(secrets.map((secret) => secret[hole] ?? 0)),
  );
  const highest = Math.max(0, ...seen.flatMap((colors) => [...colors]));
  const colors = [...Array(Math.min(most, Math.max(fewest, declaredColors, highest + 1))).keys()];
  const holes = [...seen.keys()];
  const expect = (isMet: boolean, chance: number, what: string, hint: string): Expectation => ({
    kind: 'coverage',
    isMet,
    chance,
    trials: secrets.length,
    failure: () => {
      const examples = secrets.slice(0, 4).map((secret) => formatCode(secret, notation));
      const message = `In ${secrets.length} secrets (${examples.join('; ')}; …), ${what}. ${FALSE_ALARM_NOTE}`;
      return fail(message, { hint, evidence: { reproduce: REPRODUCE, launch: first && launchOf(first) } });
    },
  });
  // Chances are for the most colours allowed, as the program may have some that we have not seen.
  const withoutRepeats = countSecrets({ ...rules, colors: most, repeats: false }) / most ** rules.holes;
  const range = 'The random range is too small, or starts from the wrong number.';
  const ofColors = colors.map((color) =>
    expect(
      seen.some((inHole) => inHole.has(color)),
      1 - (1 - 1 / most) ** rules.holes,
      color === 0 && highest >= fewest - 1
        ? `the colours ran from ${formatColor(1, notation)} to ${formatColor(highest, notation)}, but they should start at ${formatColor(0, notation)}`
        : `colour ${formatColor(color, notation)} never turned up`,
      range,
    ),
  );
  if (!isWhole) return ofColors;
  return [
    ...holes.map((hole) =>
      expect(
        (seen[hole]?.size ?? 0) > 1,
        // Generators seeded from neighbouring milliseconds often agree in their first draw.
        mayReadClock && hole === 0 ? 0.05 : 1 / 3,
        `hole ${hole + 1} always had the same colour`,
        'The secret is not drawn afresh for every hole: the loop that fills it may leave one out.',
      ),
    ),
    ...ofColors,
    expect(
      !rules.repeats || secrets.some(hasRepeats),
      1 - withoutRepeats,
      'no colour was ever repeated',
      'The secret is drawn without repeats, but colours may repeat.',
    ),
    ...holes.flatMap((hole) =>
      holes
        .filter((other) => other !== hole)
        .map((other) =>
          expect(
            secrets.some((secret) => (secret[hole] ?? 0) < (secret[other] ?? 0)),
            (1 - 1 / fewest) / 2,
            `hole ${hole + 1} never had a lower colour than hole ${other + 1}`,
            'The holes are not drawn independently: the generator may be seeded again for each one.',
          ),
        ),
    ),
    ...(mayReadClock ? holes.slice(1) : holes).flatMap((hole) =>
      colors.map((color) =>
        expect(
          seen[hole]?.has(color) === true,
          1 / most,
          `hole ${hole + 1} never had colour ${formatColor(color, notation)}`,
          range,
        ),
      ),
    ),
  ];
}

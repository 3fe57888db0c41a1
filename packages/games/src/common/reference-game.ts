import type { ConsoleGame, PlaySpec, Random } from '@gamemark/engine';
import { formatTranscript, parseTranscript, playLines, questionsAt, TYPED_WORD } from '@gamemark/engine';
import type { SampleDialogue } from '@gamemark/referee';
import type { SubmissionFile } from '@gamemark/runner/files';

/** The game as a perfect student would hand it in. */
export interface ReferenceGame<Spec> {
  start(spec: Spec, random: Random): ConsoleGame;
  /** Reads a secret as a person writes it. Either it starts games with that secret, or it says what is wrong. */
  parseSecret(
    spec: Spec,
    secret: string,
  ): { start(): ConsoleGame; problem?: undefined } | { problem: string };
  /** One short game that is won: its secret, and the lines that are typed for each guess. */
  shortWin(spec: Spec): { secret: string; game: ConsoleGame; guesses: string[][] };
  /** Files that it would be handed in with, such as a word list. */
  files?(spec: Spec): SubmissionFile[];
}

export function printsSample<Spec>(
  reference: ReferenceGame<Spec>,
  spec: Spec,
  { text, secret }: SampleDialogue,
): boolean {
  const parsed = reference.parseSecret(spec, secret ?? '');
  if (parsed.problem !== undefined) return false;
  const typed = parseTranscript(text).exchanges.map((exchange) => exchange.typed);
  return formatTranscript(playLines(parsed.start(), typed)).startsWith(text);
}

/** For an assignment that brings no sample of its own. */
export function sampleOf<Spec extends PlaySpec>(reference: ReferenceGame<Spec>, spec: Spec): SampleDialogue {
  const { secret, game, guesses } = reference.shortWin(spec);
  const answersAt = (when: 'start' | 'turn'): string[] =>
    questionsAt(when, spec.questions).map(({ answer }) => (answer === TYPED_WORD ? secret : answer));
  const typed = [
    ...answersAt('start'),
    ...guesses.flatMap((lines, turn) => (turn === 0 ? lines : [...answersAt('turn'), ...lines])),
    ...(spec.replay && !spec.replay.automatic ? [spec.replay.no] : []),
  ];
  return { name: 'sample', text: formatTranscript(playLines(game, typed)), secret };
}

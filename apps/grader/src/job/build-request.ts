import type { Assignment } from '@gamemark/assignments';
import type { BuildRequest } from '../build/workshop-types.ts';
import type { SubmissionFile } from '../intake/submission.ts';

const PROMPT_LINES = ['intro', 'next', 'peg', 'prompt', 'again'];
const ENTRY_HINTS = { mastermind: ['MastermindGame', 'mastermind'], hangman: ['Hangman', 'HangmanWord'] };

export function buildRequestFor(
  assignment: Assignment,
  files: readonly SubmissionFile[],
  seed = 1,
): BuildRequest {
  const { languages, limits, java, name, encoding } = assignment;
  const request = { files, languages, encoding, limits, javaRelease: java.release, seed };
  // A dialogue may expect this year's number, as one that works out an age does.
  if (assignment.game === 'dialogues')
    return {
      ...request,
      prompts: [],
      samples: assignment.samples.map(({ text }) => text),
      entryHints: [name],
      clockYear: new Date().getUTCFullYear(),
    };
  const lines = Object.entries(assignment.lines).filter(([id]) => PROMPT_LINES.includes(id));
  return {
    ...request,
    prompts: [...lines.map(([, { text }]) => text), ...assignment.questions.map(({ ask }) => ask)],
    entryHints: ENTRY_HINTS[assignment.game],
  };
}

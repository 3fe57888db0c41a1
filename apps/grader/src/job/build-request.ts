import type { Assignment } from '@gamemark/assignments';
import type { BuildRequest } from '../build/workshop-types.ts';
import type { SubmissionFile } from '../intake/submission.ts';

const PROMPT_LINES = ['intro', 'next', 'peg', 'prompt', 'again'];
const ENTRY_HINTS = { mastermind: ['MastermindGame', 'mastermind'], hangman: ['Hangman', 'HangmanWord'] };

export function buildRequestFor(assignment: Assignment, files: readonly SubmissionFile[]): BuildRequest {
  const { languages, limits, java, name } = assignment;
  const request = { files, languages, limits, javaRelease: java.release };
  if (assignment.game === 'dialogues') return { ...request, prompts: [], entryHints: [name] };
  const lines = Object.entries(assignment.lines).filter(([id]) => PROMPT_LINES.includes(id));
  return {
    ...request,
    prompts: [...lines.map(([, { text }]) => text), ...assignment.questions.map(({ ask }) => ask)],
    entryHints: ENTRY_HINTS[assignment.game],
  };
}

import { stripVTControlCharacters } from 'node:util';
import {
  InputError,
  PLACEHOLDER_FORMS,
  parsePlaceholder,
  parseTranscript,
  splitPlaceholders,
  straighten,
} from '@gamemark/engine';
import type { Mistake, Path } from './mistake.ts';
import { readTextFile } from './text-file.ts';

/** The text of a sample or a marked dialogue. What is wrong with it is added to `mistakes`. */
export async function dialogueText(
  { file, text }: { file?: string; text?: string },
  path: Path,
  mistakes: Mistake[],
): Promise<string> {
  try {
    if ((file === undefined) === (text === undefined)) throw new InputError('Give either "file" or "text".');
    const dialogue = straighten(stripVTControlCharacters(text ?? (await readTextFile(file as string))));
    if (dialogue.trim() === '') throw new InputError(`${file ?? 'The dialogue'} is empty.`);
    for (const [index, line] of dialogue.split('\n').entries()) {
      const problem = problemIn(line);
      if (problem) throw new InputError(`${file ? `${file}:` : 'Dialogue line '}${index + 1}: ${problem}`);
    }
    return dialogue;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    mistakes.push({ path, message: error.message });
    return '';
  }
}

function problemIn(line: string): string | undefined {
  if (/\[\[[^[\]]*(\]|\]\]\s*[^\s,].*)?$/.test(line) && !/\]\]\s*$/.test(line))
    return 'Typed input must end its line, marked [[like this]].';
  const unknown = splitPlaceholders(parseTranscript(line).opening).find(
    (piece, index) => index % 2 === 1 && !parsePlaceholder(piece),
  );
  return unknown === undefined ? undefined : `Unknown placeholder {{${unknown}}}. Use ${PLACEHOLDER_FORMS}.`;
}

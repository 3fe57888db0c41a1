import { isUtf8 } from 'node:buffer';
import { isAllRight, type Verdicts } from '@gamemark/referee';
import { type BuildRequest, type EntryPoint, type Source, unreadableData } from '@gamemark/runner';
import { ownEncodingOf, UNREADABLE } from '@gamemark/runner/files';
import type { Remarks } from '../../store/findings.ts';

const HOLD =
  'The program has characters that are not UTF-8, and they may be why a check fails. Save it as UTF-8, or name its encoding in the assignment file, as in "encoding: windows-1252".';
/** A long string that is a whole statement, as a Python docstring is. */
const DOCSTRING = /(?<=(?:^|[^\s(,=+\\[{])\s{0,200}(?:^|\n)[ \t]{0,200})("{3}|'{3})[\s\S]*?\1/g;

/** A byte that we could not read costs nothing in a comment. Anywhere else, a failure may be our misreading. */
export function unreadableRemarks(request: BuildRequest, entry: EntryPoint, verdicts: Verdicts): Remarks {
  if (isAllRight(verdicts)) return {};
  const isUnreadable = ({ path, code }: Source): boolean =>
    code.includes(UNREADABLE) &&
    code.replace(DOCSTRING, '').includes(UNREADABLE) &&
    request.files.some((file) => file.path === path && !isUtf8(file.bytes) && !ownEncodingOf(file));
  const paths = [
    ...entry.needed.filter(isUnreadable).map(({ path }) => path),
    ...unreadableData(request, entry),
  ];
  return paths.length > 0 ? { holds: [HOLD], notes: [`Not UTF-8: ${paths.join(', ')}.`] } : {};
}

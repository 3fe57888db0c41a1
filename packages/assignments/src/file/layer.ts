import { InputError, straighten } from '@gamemark/engine';
import { type Data, isData, type Path, readTextFile } from '@gamemark/games';
import { type Document, isMap, isNode, isSeq, LineCounter, parseDocument, visit, type YAMLError } from 'yaml';

/** One file in a chain of `extends`. */
export interface Layer {
  file: string;
  document: Document;
  data: Data;
  /** The line of a setting, or of the nearest one around it that this file has. */
  lineOf(path: Path): number;
}

export async function readLayer(file: string): Promise<Layer> {
  const text = straightenSyntax(await readTextFile(file));
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'silent' });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = [...document.errors, ...document.warnings];
  if (error) throw new InputError(`${file}:${lineAt(error.pos[0])}: ${explain(error)}`);

  visit(document, {
    Scalar(_, node) {
      if (node.type === 'PLAIN' && /^[\d{]/.test(node.comment ?? '')) {
        const problem = `YAML takes "#${node.comment}" for a comment. Put the text in "double quotes", or a space after the #.`;
        throw new InputError(`${file}:${lineAt(node.range?.[0] ?? 0)}: ${problem}`);
      }
      // A code such as 0123 is no number.
      if (typeof node.value === 'number' && /^0\d+$/.test(node.source ?? '')) node.value = node.source;
      if (typeof node.value === 'string') node.value = straighten(node.value);
    },
    Alias(_, node) {
      const where = `${file}:${lineAt(node.range?.[0] ?? 0)}`;
      const target = node.resolve(document);
      if (!target) throw new InputError(`${where}: ${QUOTE_IT}`);
      if ((target.range?.[1] ?? 0) > (node.range?.[0] ?? 0))
        throw new InputError(`${where}: "*${node.source}" refers to itself.`);
    },
  });
  const data = dataOf(document, file);
  if (!isData(data))
    throw new InputError(`${file}:1: Expected settings such as "extends: hangman", one on each line.`);
  return { file, document, data, lineOf: (path) => lineAt(offsetOf(document, path)) };
}

const QUOTE_IT =
  'If this is text that holds ": " or starts with a sign such as { or *, put it in "double quotes".';

function explain({ code, message }: YAMLError): string {
  if (code === 'DUPLICATE_KEY') return 'This key is given twice. Keep one.';
  if (code === 'TAB_AS_INDENT') return 'Indent with spaces, as YAML allows no tabs.';
  return `${message}. Check the indentation. ${QUOTE_IT}`;
}

function dataOf(document: Document, file: string): unknown {
  try {
    return document.toJS();
  } catch (error) {
    throw new InputError(`${file}:1: ${(error as Error).message}.`);
  }
}

/** Only the quotes around a value and the dashes of a list: a curly quote inside a value must not end it. */
function straightenSyntax(text: string): string {
  return text
    .replace(/^( *)[–—•][ \t]+/gm, '$1- ')
    .replace(
      /(?<=[-:,[{] {0,40})(?:"(?:[^"\\\n]|\\.)*"|[“”„](.{0,2000}?)[”“](?= *(?:$|[,\]}#]))|[‘’](.{0,2000}?)’(?= *(?:$|[,\]}#])))/gm,
      (straight, double?: string, single?: string) => {
        if (double !== undefined) return `"${double}"`;
        return single === undefined ? straight : `'${single}'`;
      },
    );
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === String(step)) : undefined;
    const start = pair?.key ?? (isSeq(node) ? node.items[Number(step)] : undefined);
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? 0;
    node = pair ? pair.value : start;
  }
  return offset;
}

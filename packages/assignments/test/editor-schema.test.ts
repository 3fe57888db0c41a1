import { readdirSync, readFileSync } from 'node:fs';
import { productPath } from '@gamemark/games';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { builtInFile, builtInNames } from '../src/built-ins.ts';
import { editorSchema } from '../src/file/json-schema.ts';

const text = `${JSON.stringify(await editorSchema())}\n`;
const accepts = new Ajv({ strict: false }).compile(JSON.parse(text));
const examples = productPath('fixtures', 'examples');

// "npx vitest run editor-schema --update" writes the file again.
test('the shipped schema is the one that the loader uses', async () => {
  await expect(text).toMatchFileSnapshot(productPath('fixtures', 'assignments', 'assignment.schema.json'));
});

test.each([
  ...builtInNames().map(builtInFile),
  ...readdirSync(examples).map((name) => `${examples}/${name}/assignment.yaml`),
])('editors accept %s', (file) => {
  accepts(parse(readFileSync(file, 'utf8')));
  expect(accepts.errors).toBeNull();
});

test.each([
  'extends: hangman\nrule: { missLimit: 3 }',
  'extends: hangman\nrules: { misses: 3 }',
  'extends: hangman\nrules: { missLimit: many }',
  'extends: mastermind\nstrictness: loose',
])('editors reject %j', (yaml) => {
  expect(accepts(parse(yaml))).toBe(false);
});

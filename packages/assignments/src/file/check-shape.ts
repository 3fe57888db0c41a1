import { type Data, GAMES, isData, type Mistake, type Path, section, suggest } from '@gamemark/games';
import { uniqBy } from 'es-toolkit';
import type * as z from 'zod';
import { keysAt, placesOf } from './json-schema.ts';
import { type AssignmentFile, FORMAT, gameNamed, schemaOf } from './schema.ts';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [one, two]',
  tuple: 'a list of two, such as [5, 10]',
};

/** Checks merged settings against their game's schema. */
export async function checkShape(data: Data): Promise<AssignmentFile | Mistake[]> {
  if (typeof data.format === 'number' && data.format > FORMAT) {
    const message = `This file is in format ${data.format}, and this Gamemark reads format ${FORMAT}. Update Gamemark.`;
    return [{ path: ['format'], message }];
  }
  const game = gameNamed(data.game);
  if (!game) return [unknownGame(data)];
  const schema = await schemaOf(game);
  // Compiling a parser takes longer than it saves on one file.
  const result = schema.safeParse(data, { reportInput: true, jitless: true });
  if (result.success) return result.data;
  const mistakes = result.error.issues.flatMap((issue) => explain(issue, schema));
  return uniqBy(mistakes, ({ path }) => `${path}`);
}

/** A null removes its key before the schema sees it, so one with a misspelt key would be ignored. */
export function checkRemovals(own: Data, inherited: Data, schema: z.ZodType, path: Path = []): Mistake[] {
  return Object.entries(own).flatMap(([key, value]) => {
    if (isData(value)) return checkRemovals(value, section(inherited, key), schema, [...path, key]);
    if (value !== null || key in inherited || keysAt(schema, path).includes(key)) return [];
    return [{ path: [...path, key], message: unknownKey(key, path, schema, Object.keys(inherited)) }];
  });
}

function unknownGame(data: Data): Mistake {
  if (data.game !== undefined)
    return {
      path: ['game'],
      message: `Unknown game "${data.game}". ${suggest(String(data.game), Object.keys(GAMES))}`,
    };
  const misspelt = Object.keys(data).find(
    (key) => key !== 'name' && suggest(key, ['extends', 'game']).endsWith('?'),
  );
  const message = misspelt
    ? `Unknown key "${misspelt}". ${suggest(misspelt, ['extends', 'game'])}`
    : 'Say what this assignment is, with "extends: hangman", "extends: mastermind" or "dialogues:".';
  return { path: misspelt ? [misspelt] : [], message };
}

function explain(issue: z.core.$ZodIssue, schema: z.ZodType): Mistake[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ path: [...path, key], message: unknownKey(key, path, schema) }));
  return [{ path, message: `"${nameOf(path)}" ${problemOf(issue)}` }];
}

function unknownKey(key: string, path: Path, schema: z.ZodType, inherited: string[] = []): string {
  const keys = [...new Set([...keysAt(schema, path), ...inherited])];
  const suggestion = suggest(key, path.length === 0 ? ['extends', ...keys] : keys);
  const [place] = placesOf(schema, key);
  const advice = place && !suggestion.endsWith('?') ? `It belongs ${place}.` : suggestion;
  return `Unknown key "${key}"${path.length > 0 ? ` under "${nameOf(path)}"` : ''}. ${advice}`;
}

function problemOf(issue: z.core.$ZodIssue): string {
  const { input, path } = issue;
  if (input === undefined)
    return path[0] === 'lines' && path.length === 3
      ? 'is missing. Text that starts with a {slot} must be in "double quotes".'
      : 'is missing. Add it.';
  const written = JSON.stringify(input).slice(0, 60);
  const wantsNumber = issue.code === 'invalid_type' ? issue.expected === 'number' : path[0] === 'format';
  if (wantsNumber && /^"\d+"$/.test(written)) return `is a number, so write ${written} without quotes.`;
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? 'a group of settings, indented below it'}, not ${written}.`;
    case 'invalid_value':
      return `cannot be ${written}. ${suggest(String(input), issue.values.map(String))}`;
    case 'too_small':
      if (issue.origin !== 'number') return `is too short: ${written}.`;
      return `must be ${issue.inclusive ? 'at least' : 'over'} ${issue.minimum}, not ${written}.`;
    case 'too_big':
      return issue.origin === 'number'
        ? `must be at most ${issue.maximum}, not ${written}.`
        : `is too long: ${written}.`;
    case 'invalid_key':
      return `${issue.issues[0]?.message}.`;
    default:
      return `cannot be ${written}: ${issue.message}.`;
  }
}

function nameOf(path: Path): string {
  return path.filter((step) => typeof step === 'string').join('.');
}

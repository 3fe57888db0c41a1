import { isPlainObject, mapValues } from 'es-toolkit';

/** YAML as it was read, before the schema has checked it. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return isPlainObject(value);
}

/** The map under `key`; an empty one when something else, or nothing, is there. */
export function section(data: Data, key: string): Data {
  const value = data[key];
  return isData(value) ? value : {};
}

/** Maps merge key by key and null removes a key, as in a JSON merge patch; a list replaces a list. */
export function patched(base: Data, patch: Data): Data {
  const changes = mapValues(patch, (value, key) =>
    isData(value) ? patched(section(base, key), value) : value,
  );
  return Object.fromEntries(Object.entries({ ...base, ...changes }).filter(([, value]) => value !== null));
}

/** Wrong usage or input. Commands print its message alone and exit with 2. */
export class InputError extends Error {
  override name = 'InputError';
}

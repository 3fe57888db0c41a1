import which from 'which';

/** For `skipIf`. CI sets GAMEMARK_NO_SKIP, which makes a missing program a failure. */
export function lacks(...programs: string[]) {
  const missing = programs.filter((program) => !which.sync(program, { nothrow: true }));
  if (missing.length > 0 && process.env.GAMEMARK_NO_SKIP)
    throw new Error(`Not installed: ${missing.join(', ')}`);
  return missing.length > 0;
}

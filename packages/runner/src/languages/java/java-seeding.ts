import type { JavaClass } from '../../class-files/java-class.ts';
import { redirectCalls, replaceClass } from '../../class-files/redirect-calls.ts';

export { default as chanceSource } from './GamemarkChance.java?raw';
export const CHANCE_CLASS = 'GamemarkChance';

/** The class file, with its calls of the JDK's generators and clocks made to `standIns`. */
export function seedClass(bytes: Buffer, standIns: readonly JavaClass[]): Buffer {
  const local = replaceClass(bytes, 'java.util.concurrent.ThreadLocalRandom', `${CHANCE_CLASS}$Local`);
  return redirectCalls(local, standIns);
}

// Which Java programs can share one JVM between their launches: those that use only parts of the JDK
// that keep nothing from one launch to the next, and that show no difference from a JVM of their own.

import type { Source } from '../../build/language.ts';
import { type JavaClass, type Reference, takes } from '../../class-files/java-class.ts';
import { standInFor } from '../../class-files/redirect-calls.ts';

export const HOST_CLASS = 'GamemarkHost';

const anyOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join('|')})$`);

/** Classes that may be used freely, but for `BARRED`. */
const SELF_CONTAINED = anyOf(String.raw`
  \[.*  java\.(?:lang|io|util|nio\.file)\.\w*(?:Exception|Error)
  java\.lang\.(?:Object|String|StringBuilder|StringBuffer|CharSequence|Math|Enum|Record|Throwable|Iterable)
  java\.lang\.(?:Character|Boolean|Byte|Short|Integer|Long|Float|Double|Number|Comparable|Runnable|AutoCloseable)
  java\.lang\.invoke\.(?:LambdaMetafactory|StringConcatFactory)  java\.lang\.runtime\.\w+
  java\.util\.(?:Scanner|Random|Arrays|Collections?|Objects|Optional\w*|\w*Iterator|Comparator|StringTokenizer)
  java\.util\.(?:StringJoiner|BitSet|Stack|Vector|\w*List|\w*Queue|\w*Deque|Locale)
  java\.util\.(?:|Hash|LinkedHash|Tree|Enum)(?:Set|Map)  java\.util\.Map\$Entry
  java\.util\.(?:function|stream|regex)\.\w+  java\.util\.concurrent\.ThreadLocalRandom  java\.security\.SecureRandom
  java\.io\.(?:|Buffered|InputStream|File|String)Reader  java\.io\.(?:|Buffered|File)InputStream
  java\.nio\.charset\.(?:Charset|StandardCharsets)  java\.nio\.file\.Paths
`);

/** Classes of which only these members may be used. */
const IN_PART: Record<string, RegExp> = {
  'java.lang.System': anyOf('in out err arraycopy lineSeparator'),
  'java.lang.Class': anyOf('getName getSimpleName desiredAssertionStatus'),
  'java.io.PrintStream': anyOf('print println printf format flush'),
  'java.io.File': anyOf(
    '<init> separator exists isFile canRead length getName getPath getAbsolutePath toPath',
  ),
  'java.nio.file.Path': anyOf('of resolve toFile'),
  'java.nio.file.Files': anyOf('exists lines readAllLines readAllBytes readString newBufferedReader'),
};

const BARRED = new RegExp(
  [
    // Identity hashes repeat in each new JVM, and these sets and maps are ordered afresh in each.
    String.raw`^java\.lang\.(Object|Enum)\.hashCode$|^java\.util\.Objects\.hash(Code)?$`,
    String.raw`^java\.util\.(Set|Map)\.(of|ofEntries|copyOf)$|\.toUnmodifiable(Set|Map)$`,
    String.raw`\.(parallel\w*|wait|setDefault)$`,
  ].join('|'),
);

const OWN_INPUT = /\/dev\/|\/proc\//;
const OTHER_KEYS = /(Set|Map)\s*<\s*(?![\s>]|(Character|String|Integer)\b)/;
const PLAIN_KEYS = /<\s*(Character|String|Integer)\b|^\s*[\w.]+\s*=\s*new\s+\w+<>\(\)\s*$/;
const HASHES = /\bnew\s+(java\.util\.)?Hash|\b(toSet|toMap|groupingBy)\b|Hash\w+::/;

/** Calls that go to `standIns` never reach the JDK. */
export function canBeHosted(
  classes: readonly JavaClass[],
  sources: readonly Source[],
  standIns: readonly JavaClass[],
): boolean {
  const own = new Set(classes.map(({ name }) => name));
  return (
    !sources.some(({ code }) => OWN_INPUT.test(code) || mayHashByIdentity(code)) &&
    classes.every(
      ({ members, references, supertypes }) =>
        !members.some(({ name }) => name === 'finalize') &&
        supertypes.every((name) => own.has(name) || SELF_CONTAINED.test(name)) &&
        references.every(
          (reference) =>
            own.has(reference.owner) || leavesNoTrace(reference) || standInFor(reference, standIns),
        ),
    )
  );
}

/** The host knows only the classic `main`; the launcher has rules and messages for the others. */
export function hasClassicMain({ members }: JavaClass): boolean {
  return members.some(
    (member) =>
      member.name === 'main' &&
      member.type === 'void' &&
      takes(member, 'java.lang.String[]') &&
      member.modifiers.includes('public') &&
      member.modifiers.includes('static'),
  );
}

/** The frames below the student's `main`, which a JVM of its own would not have. */
const HOST_FRAMES =
  /^(?:\tat (?:java\.base\/(?:jdk\.internal\.reflect|java\.lang\.(?:reflect|Class\.forName))|GamemarkHost).*\n)+/gm;

export function withoutHostFrames(output: string): string {
  if (!output.includes(HOST_CLASS)) return output;
  const hostFrames = (output.match(HOST_FRAMES)?.[0].split('\n').length ?? 1) - 1;
  return output
    .replace(HOST_FRAMES, '')
    .replace(/^\t\.\.\. (\d+) more\n/gm, (_, count) =>
      count > hostFrames ? `\t... ${count - hostFrames} more\n` : '',
    )
    .replace(/loader GamemarkHost @\w+/g, "loader 'app'");
}

/** Such a set or map has the same order in each new JVM, but not in each launch of one. */
function mayHashByIdentity(code: string): boolean {
  const isUntyped = (statement: string): boolean => HASHES.test(statement) && !PLAIN_KEYS.test(statement);
  return OTHER_KEYS.test(code) || code.split(/[;{}]/).some(isUntyped);
}

function leavesNoTrace({ owner, name }: Reference): boolean {
  return (IN_PART[owner]?.test(name) ?? SELF_CONTAINED.test(owner)) && !BARRED.test(`${owner}.${name}`);
}

import type { Language, Trace } from '../../build/language.ts';
import { captures, framesIn, identifiers } from '../../build/sources.ts';
import { C_STRINGS_AND_COMMENTS } from '../../files/comments.ts';
import { compileJava, warmUpJava } from './java-build.ts';
import { jdk } from './jdk.ts';

export const java: Language = {
  id: 'java',
  title: 'Java',
  files: /(?<!(module|package)-info)\.java$/i,
  toolchain: jdk,
  stringsAndComments: C_STRINGS_AND_COMMENTS,
  habits: {
    readsInput:
      /System\s*\.\s*(in\b|console)|\bIO\.readln|\/dev\/(tty|stdin)|import static java\.lang\.System/,
    sleeps: /sleep/,
    pauses: /"sleep\b|\bTimer\b|\.wait\(|parkNanos|schedule/,
    readsClock: /currentTimeMillis|nanoTime|\bDate\b|Calendar|\.now\(|\bClock\b/,
    needsTerminal: /\bconsole\s*\(\s*\)|\/dev\/tty|\bstty\b/,
    hasThreads: /new\s+Thread|extends\s+Thread|Executor|\bTimer\b|CompletableFuture/,
  },
  reservesAddresses: true,
  hasMain: ({ code }) => /\bvoid\s+main\s*\(/.test(code),
  provides: (source) =>
    captures(identifiers(source).join(' '), /\b(?:class|interface|enum|record) ([\w$]+)/g),
  uses: identifiers,
  // Any misspelt name before a dot is reported as a package, so only an import counts.
  missingName: /package ([\w.]+) does not exist\s+import\b|\b(HeadlessException|libawt)/,
  opensWindows: /\bJOptionPane\s*\.\s*show|\b(new|extends)\s+J?(Frame|Applet)\b/,
  warmUp: warmUpJava,
  compile: compileJava,
  readTrace,
};

function readTrace(output: string): Trace | undefined {
  const start = output.search(/Exception in thread "|^Error: (Main method|Could not find)/m);
  if (start < 0) return undefined;
  // The last cause is where it began.
  const report = output.slice(Math.max(start, output.lastIndexOf('\nCaused by: ') + 1));
  const [first = ''] = report.split('\n', 1);
  return {
    summary: first.replace(/^(Exception in thread "[^"]*"|Caused by:) /, ''),
    // The JDK's own frames start with a module's name and a slash.
    frames: framesIn(report, /^\s+at [^\s/(]+\((?<file>[^:\n]+):(?<line>\d+)\)/gm),
  };
}

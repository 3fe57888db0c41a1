import type { LanguageId } from './program/language-ids.ts';

export const ECHO_PROMPT = 'Word? ';

/** In each language, a program that prompts, and answers each word with `Got WORD.` on a line. */
export const ECHO_PROGRAMS: Record<LanguageId, { path: string; text: string }> = {
  java: {
    path: 'Echo.java',
    text: `public class Echo {
      public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (System.out.print("Word? "); in.hasNext(); System.out.print("Word? "))
          System.out.println("Got " + in.next() + ".");
      }
    }`,
  },
  python: {
    path: 'echo.py',
    text: `try:
    while True: print("Got", input("Word? ") + ".")
except EOFError: pass`,
  },
  c: {
    path: 'echo.c',
    text: `#include <stdio.h>
    int main(void) {
      char word[80];
      while (printf("Word? "), scanf("%79s", word) == 1) printf("Got %s.\\n", word);
    }`,
  },
  cpp: {
    path: 'echo.cpp',
    text: `#include <iostream>
    int main() {
      for (std::string word; std::cout << "Word? ", std::cin >> word;) std::cout << "Got " << word << ".\\n";
    }`,
  },
  javascript: {
    path: 'echo.js',
    text: `const lines = require('node:readline').createInterface({ input: process.stdin });
process.stdout.write('Word? ');
lines.on('line', (word) => {
  console.log('Got ' + word + '.');
  process.stdout.write('Word? ');
});`,
  },
};

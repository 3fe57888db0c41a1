import { loadAssignment } from '@gamemark/assignments';
import { describe, expect, test } from 'vitest';
import { javaSettingsSchema } from '../../../../packages/assignments/src/file/java-settings.ts';
import { lacks } from '../../../../packages/runner/test/support/programs.ts';
import { useInspector } from './support.ts';

const BANK = `package bank;
import java.util.*;
abstract class Ledger { protected final List<Long> entries = new ArrayList<>(); static final double RATE = 1e-3; }
class Account extends Ledger implements Comparable<Account> {
  int balance;
  Account(String owner, long... amounts) {}
  public int compareTo(Account other) { return 0; }
  private double fee(int kind) {
    int far = 0;
    far += 1000;
    switch (kind) { case 1: case 2: case 3: far++; }
    switch (kind) { case 1: case 900: far++; }
    return Optional.of(far * 5000000000L).map(Math::sqrt).get();
  }
}
public class Bank { public static void main(String[] args) { Runnable open = () -> new Account(""); } }`;

describe.skipIf(lacks('javac'))("an instructor's own requirements", () => {
  const inspect = useInspector();

  test('work for any class of a plain dialogue assignment', async () => {
    const asked = {
      inherited: { members: ['protected final List<Long> entries', 'static final any RATE'] },
      made: {
        members: ['Account(String, long[])', 'any any(Account|String)'],
        inherits: ['Ledger', 'Comparable'],
      },
      calls: { uses: ['Math.sqrt', 'Optional'] },
      lambda: { class: 'Bank', uses: ['new Account'] },
      hidden: { members: ['private int balance'] },
      typed: { members: ['int fee(int)'] },
      absent: { members: ['void close()'], modifiers: ['public'], inherits: ['Runnable'] },
      unused: { uses: ['Math.pow'] },
      noClass: { class: 'Teller', members: ['void serve()'] },
      blocked: { class: 'Teller' },
    };
    const requirements = Object.entries(asked).map(([id, parts]) => [
      id,
      { title: id, class: 'Account', ...parts },
    ]);
    const java = javaSettingsSchema.parse({ requirements: Object.fromEntries(requirements) });
    const assignment = {
      ...(await loadAssignment('hangman')),
      game: 'dialogues' as const,
      dialogues: [],
      java,
    };
    const { structure } = await inspect(assignment, { 'Bank.java': BANK });
    const summary = Object.entries(structure).map(([id, { status, message }]) => [
      id,
      status === 'fail' ? message : status,
    ]);
    expect(Object.fromEntries(summary)).toEqual({
      inherited: 'pass',
      made: 'pass',
      calls: 'pass',
      lambda: 'pass',
      hidden: '"int balance" should be private.',
      typed: 'Account has no method "int fee(int)". The nearest is "private double fee(int)".',
      absent:
        'The class Account should be public. Account should extend or implement Runnable. Account has no method "void close()".',
      unused: 'Account never uses Math.pow().',
      noClass: 'There is no class Teller.',
      blocked: 'skipped',
    });
  });
});

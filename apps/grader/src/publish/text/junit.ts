import type { CheckStatus } from '@gamemark/referee';
import { textStyle } from '@gamemark/terminal/layout';
import { plainLine } from '@gamemark/terminal/safe-text';
import { XMLBuilder } from 'fast-xml-parser';
import type { CheckResult, Result } from '../../store/result.ts';
import { explanationText } from './explanation-text.ts';

type Outcome = 'failure' | 'error' | 'skipped';

const OUTCOMES: Record<CheckStatus, Outcome | null> = {
  pass: null,
  fail: 'failure',
  undecided: 'failure',
  error: 'error',
  skipped: 'skipped',
  'not-applicable': 'skipped',
};

/** JUnit XML for CI, with a test case for each check. */
export function junitXml({ assignment, id, entry, checks }: Result): string {
  const having = (outcome: Outcome): number =>
    checks.filter(({ status }) => OUTCOMES[status] === outcome).length;
  const totals = {
    $tests: checks.length,
    $failures: having('failure'),
    $errors: having('error'),
    $skipped: having('skipped'),
  };
  const testcase = checks.map((check) => testCase(check, assignment));
  return new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '$',
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  }).build({
    '?xml': { $version: '1.0', $encoding: 'UTF-8' },
    testsuites: {
      $name: 'gamemark',
      ...totals,
      testsuite: {
        $name: plainLine(`${assignment}: ${id}`),
        $file: entry && plainLine(entry),
        ...totals,
        testcase,
      },
    },
  });
}

function testCase(check: CheckResult, assignment: string): object {
  const outcome = OUTCOMES[check.status];
  const details = {
    $message: plainLine(check.message.replace(/\s+/g, ' ')),
    '#text': outcome === 'skipped' ? '' : explanationText(check, textStyle({})).join('\n'),
  };
  return {
    // The id keeps names apart, as some CI systems drop a repeated one.
    $name: plainLine(`${check.id}: ${check.title}`),
    $classname: plainLine(`${assignment}.${check.group}`),
    ...(outcome && { [outcome]: details }),
  };
}

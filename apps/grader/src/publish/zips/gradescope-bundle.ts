import type { Assignment } from '@gamemark/games';
import { type BundleFile, graderFiles } from './zip.ts';

/** The JDKs that Gradescope's Ubuntu 22.04 offers, from the oldest that we grade with. */
const JDKS = [17, 21];

// Gradescope copies this script to /autograder and unpacks the zip to /autograder/source.
const RUN_AUTOGRADER = `#!/bin/sh
set -eu
cd "$(dirname "$0")"
[ -d source/gamemark ] || cd ..
[ -d source/gamemark ] && [ -d submission ] || { echo "Expected source/ and submission/ in $PWD." >&2; exit 2; }

# The student's program runs as another user, who must not read the grader or write the results.
mkdir -p results
rm -f results/results.json
chmod go-rwx source submission results
[ ! -e submission_metadata.json ] || chmod go-rwx submission_metadata.json

exec node --max-old-space-size=160 source/gamemark/dist/gamemark-gradescope.js submission results/results.json
`;

export async function gradescopeFiles(assignment: Assignment): Promise<BundleFile[]> {
  return [
    { path: 'setup.sh', content: setupScript(assignment), isExecutable: true },
    { path: 'run_autograder', content: RUN_AUTOGRADER, isExecutable: true },
    ...(await graderFiles(assignment, 'gamemark')),
  ];
}

/** Ubuntu's own Node is too old, so this installs the release that made the bundle. */
function setupScript({ java }: Assignment): string {
  const release = java.release ?? 0;
  const jdk = JDKS.find((version) => version >= release) ?? release;
  return `#!/bin/bash
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends ca-certificates curl util-linux openjdk-${jdk}-jdk-headless python3 gcc g++ libc6-dev

archive="node-${process.version}-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz"
cd "$(mktemp -d)"
curl -fsSL --remote-name-all "https://nodejs.org/dist/${process.version}/$archive" "https://nodejs.org/dist/${process.version}/SHASUMS256.txt"
sha256sum --check --ignore-missing SHASUMS256.txt
tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner --wildcards '*/bin/node'
node --version
`;
}

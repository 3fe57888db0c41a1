// Installs and builds. It runs before anything is installed, so it uses Node's built-ins alone,
// and it writes only to standard error, so that `npm start -s` prints nothing but results.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

// npm prepares a git dependency twice; its nested first pass needs nothing from us.
if (!process.env._PACOTE_NO_PREPARE_) {
  if (!isInstalled()) {
    process.stderr.write('Setting up Gamemark…\n');
    run(`npx --yes ${manifest.packageManager} install --frozen-lockfile --ignore-scripts`);
  }
  run('turbo run bundle --output-logs=errors-only');
  unlinkGlobalClone();
}

function isInstalled() {
  const installed = join(root, 'node_modules', '.pnpm', 'lock.yaml');
  return existsSync(installed) && readFileSync(installed).equals(readFileSync(join(root, 'pnpm-lock.yaml')));
}

function run(command) {
  const { npm_config_global: _global, ...inherited } = process.env;
  const pathKey = Object.keys(inherited).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  const env = {
    ...inherited,
    [pathKey]: `${join(root, 'node_modules', '.bin')}${delimiter}${inherited[pathKey]}`,
    TURBO_TELEMETRY_DISABLED: '1',
    // Lets pnpm replace a node_modules folder that npm made without asking.
    CI: 'true',
  };
  const { status, stdout, stderr } = spawnSync(command, { cwd: root, env, shell: true, encoding: 'utf8' });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}\nSetup failed at: ${command}\n`);
  process.exit(3);
}

// `npm install -g git+…` links the global folder to its temporary clone, then deletes the clone
// and leaves dead commands (npm/cli 3692). An empty folder in the link's place gets filled properly.
function unlinkGlobalClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (process.env.npm_config_global !== 'true' || !prefix || !/git-clone/.test(root)) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', manifest.name);
  const isLink = lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(folder) !== realpathSync(root)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

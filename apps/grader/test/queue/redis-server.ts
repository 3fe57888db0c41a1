import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { execa } from 'execa';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real server on loopback that saves nothing, unless `settings` say otherwise. */
export async function startRedis(port: number, folder: string, settings: readonly string[] = []) {
  const usual = ['--bind', '127.0.0.1', '--port', String(port), '--dir', folder, '--save', ''];
  const server = execa('redis-server', [...usual, ...settings], { reject: false });
  let log = '';
  await new Promise<void>((resolve, reject) => {
    server.stdout.on('data', (text) => {
      log += text;
      if (log.includes('Ready to accept connections')) resolve();
    });
    server.once('exit', () => reject(new Error(`redis-server did not start:\n${log}`)));
  });
  return {
    async kill() {
      server.kill('SIGKILL');
      await server;
    },
  };
}

// Gives Node's crypto module its launch's entropy. It is slow to load, so only programs that name it get this.
const crypto = require('node:crypto');

const key = crypto.createHash('sha256').update(process.env.GAMEMARK_LAUNCH.split(' ')[0]).digest();
const stream = crypto.createCipheriv('aes-256-ctr', key, Buffer.alloc(16));
const bytes = (count) => stream.update(Buffer.alloc(count));

function fill(view, start = 0, count = view.length - start) {
  const size = view.BYTES_PER_ELEMENT;
  bytes(count * size).copy(new Uint8Array(view.buffer, view.byteOffset + start * size));
  return view;
}

/** The real function runs first, so that it refuses what it always would. */
function seed(owner, name, draw) {
  const real = owner[name];
  owner[name] = function (...given) {
    const callback = typeof given.at(-1) === 'function' ? given.pop() : undefined;
    real.apply(this, given);
    return callback ? process.nextTick(callback, null, draw(...given)) : draw(...given);
  };
}

seed(crypto, 'randomBytes', bytes);
seed(crypto, 'randomFillSync', fill);
seed(crypto, 'randomInt', (...bounds) => {
  const [lowest, bound] = bounds.length > 1 ? bounds : [0, ...bounds];
  return lowest + Number(bytes(8).readBigUInt64BE() % BigInt(bound - lowest));
});
const uuid = () =>
  bytes(16)
    .toString('hex')
    .replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
seed(crypto, 'randomUUID', uuid);
seed(crypto.webcrypto, 'randomUUID', uuid);
seed(crypto.webcrypto, 'getRandomValues', fill);

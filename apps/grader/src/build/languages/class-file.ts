/** The bytes after each kind of constant's tag, but for text, which states its own length. */
const CONSTANT_SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
const TEXT = 1;

/** Whether a compiled class declares a method that `java` could start. */
export function declaresMain(bytes: Buffer): boolean {
  let at = 8;
  const next = (): number => {
    at += 2;
    return bytes.readUInt16BE(at - 2);
  };
  const skip = (length: number): void => {
    at += length;
  };
  const texts = new Map<number, string>();
  for (let index = 1, count = next(); index < count; index++) {
    const tag = bytes.readUInt8(at++);
    const size = tag === TEXT ? next() : (CONSTANT_SIZES[tag] ?? 0);
    if (tag === TEXT) texts.set(index, bytes.toString('latin1', at, at + size));
    // Longs and doubles take two places.
    else if (size === 8) index++;
    skip(size);
  }
  const members = (): string[] =>
    Array.from({ length: next() }, () => {
      skip(2);
      const signature = `${texts.get(next())}${texts.get(next())}`;
      for (let attributes = next(); attributes > 0; attributes--) skip(6 + bytes.readUInt32BE(at + 2));
      return signature;
    });
  // Flags, this class, its superclass, its interfaces and its fields come first.
  skip(6);
  skip(2 * next());
  members();
  return members().some((method) => method === 'main([Ljava/lang/String;)V' || method === 'main()V');
}

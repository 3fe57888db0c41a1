// Steps through a class file and looks up its constants, as laid out in chapter 4 of the JVM specification.
import type { Reference } from './java-class.ts';

export const POOL_START = 8;
export const TAG = {
  text: 1,
  long: 5,
  double: 6,
  class: 7,
  field: 9,
  method: 10,
  interfaceMethod: 11,
  nameAndType: 12,
  methodHandle: 15,
  invokeDynamic: 18,
};
/** By tag, the bytes that follow it; 4 where it is not listed. */
const CONSTANT_SIZES: Record<number, number> = { 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 };
const PRIMITIVES: Record<string, string> = {
  B: 'byte',
  C: 'char',
  D: 'double',
  F: 'float',
  I: 'int',
  J: 'long',
  S: 'short',
  V: 'void',
  Z: 'boolean',
};

/** The parameter types of a descriptor, then its result's. */
export function typesIn(descriptor: string): string[] {
  return [...descriptor.matchAll(/(\[*)(?:L([^;]+);|([A-Z]))/g)].map(
    ([, depth = '', name, primitive = '']) =>
      `${name?.replaceAll('/', '.') ?? PRIMITIVES[primitive]}${'[]'.repeat(depth.length)}`,
  );
}

export class ClassReader {
  position = POOL_START;
  /** Where each constant's tag is. */
  private readonly constants: number[] = [0];

  constructor(private readonly bytes: Buffer) {
    for (const count = this.next(); this.constants.length < count; ) {
      const tag = bytes.readUInt8(this.position);
      this.constants.push(this.position++);
      if (tag === TAG.long || tag === TAG.double) this.constants.push(0);
      const size = tag === TAG.text ? this.next() : (CONSTANT_SIZES[tag] ?? 4);
      this.position += size;
    }
  }

  next(): number {
    this.position += 2;
    return this.bytes.readUInt16BE(this.position - 2);
  }

  /** Passes over `count` numbers of two bytes. */
  skip(count: number): void {
    this.position += 2 * count;
  }

  list<T>(read: () => T): T[] {
    return Array.from({ length: this.next() }, read);
  }

  attributes(): Map<string, Buffer> {
    return new Map(
      this.list(() => {
        const name = this.text(this.next());
        const start = this.position + 4;
        this.position = start + this.bytes.readUInt32BE(this.position);
        return [name, this.bytes.subarray(start, this.position)];
      }),
    );
  }

  /** Reads a member's attributes, and gives its instructions: a view of the file's own bytes. */
  code(): Buffer {
    const code = this.attributes().get('Code');
    return code?.subarray(8, 8 + code.readUInt32BE(4)) ?? Buffer.alloc(0);
  }

  text(index: number): string {
    const start = this.startOf(index) + 2;
    return this.bytes.toString('utf8', start, start + this.part(index, 0));
  }

  className(index: number): string {
    return index === 0 ? '' : this.text(this.part(index, 0)).replaceAll('/', '.');
  }

  reference(index: number): Reference {
    const nameAndType = this.part(index, 2);
    return {
      owner: this.className(this.part(index, 0)),
      name: this.text(this.part(nameAndType, 0)),
      parameters: typesIn(this.text(this.part(nameAndType, 2))).slice(0, -1),
    };
  }

  /** The constants that name a field or a method. */
  memberIndexes(): number[] {
    return this.indexesWith(TAG.field, TAG.method, TAG.interfaceMethod);
  }

  indexesWith(...tags: number[]): number[] {
    return [...this.constants.keys()].filter(
      (index) => this.constants[index] !== 0 && tags.includes(this.tag(index)),
    );
  }

  /** Where a constant's content starts, after its tag. */
  startOf(index: number): number {
    return (this.constants[index] ?? 0) + 1;
  }

  tag(index: number): number {
    return this.bytes.readUInt8(this.constants[index] ?? 0);
  }

  /** The two bytes at `offset` in a constant. */
  part(index: number, offset: number): number {
    return this.bytes.readUInt16BE(this.startOf(index) + offset);
  }
}

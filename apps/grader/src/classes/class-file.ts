// Reads what the checks need from a class file, as laid out in chapter 4 of the JVM specification.
import type { JavaModifier } from '@gamemark/assignments';
import { scanCode } from './bytecode.ts';
import { CONSTRUCTOR, type JavaClass, type Member, type Reference } from './java-class.ts';

const FLAGS = { public: 0x1, protected: 0x4, private: 0x2, static: 0x8, final: 0x10, abstract: 0x400 };
const POOL_START = 8;
const SYNTHETIC = 0x1000;
const TAG = {
  text: 1,
  long: 5,
  double: 6,
  class: 7,
  field: 9,
  interfaceMethod: 11,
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

/** A field or a method. */
interface Entry {
  flags: number;
  name: string;
  types: string[];
  code: Buffer;
}

export function parseClassFile(bytes: Buffer): JavaClass {
  const file = new ClassReader(bytes);
  let flags = file.next();
  const name = file.className(file.next());
  const parent = file.className(file.next());
  const supertypes = [parent, ...file.list(() => file.className(file.next()))];
  const fields = file.list(() => readEntry(file));
  const methods = file.list(() => readEntry(file));
  const attributes = file.attributes();
  const lambdas = lambdasIn(file, attributes.get('BootstrapMethods'));

  let outer: string | undefined;
  const nested = attributes.get('InnerClasses') ?? Buffer.alloc(0);
  for (let at = 2; at < nested.length; at += 8) {
    if (file.className(nested.readUInt16BE(at)) !== name) continue;
    flags = nested.readUInt16BE(at + 6);
    const enclosing = nested.readUInt16BE(at + 2);
    if (enclosing !== 0 && !(flags & FLAGS.static)) outer = file.className(enclosing);
  }
  const toMember = (entry: Entry, kind: Member['kind']): Member => {
    const isInner = outer !== undefined && kind === 'constructor';
    const { calls, writes } = scanCode(entry.code);
    return {
      kind,
      owner: name,
      name: entry.name,
      type: entry.types.at(-1) ?? 'void',
      parameters: entry.types.slice(isInner ? 1 : 0, -1),
      outer: isInner ? outer : undefined,
      modifiers: modifiersOf(entry.flags),
      isSynthetic: (entry.flags & SYNTHETIC) !== 0 || entry.name === '<clinit>',
      calls: calls.flatMap((index) =>
        file.tag(index) === TAG.invokeDynamic ? (lambdas[file.part(index, 0)] ?? []) : file.reference(index),
      ),
      writes: writes.map((index) => file.reference(index)),
    };
  };
  const members = [
    ...fields.map((entry) => toMember(entry, 'field')),
    ...methods.map((entry) => toMember(entry, entry.name === CONSTRUCTOR ? 'constructor' : 'method')),
  ];
  return {
    name,
    modifiers: modifiersOf(flags),
    supertypes,
    members,
    references: file.memberIndexes().map((index) => file.reference(index)),
  };
}

/** The class file, with its calls of one static method made to the method of that name in `owner`. */
export function redirectCalls(bytes: Buffer, from: Omit<Reference, 'parameters'>, owner: string): Buffer {
  const file = new ClassReader(bytes);
  const index = file.memberIndexes().find((each) => {
    const reference = file.reference(each);
    return reference.owner === from.owner && reference.name === from.name;
  });
  if (index === undefined) return bytes;
  const count = bytes.readUInt16BE(POOL_START);
  const added = Buffer.from([TAG.text, 0, owner.length, ...Buffer.from(owner), TAG.class, count >> 8, count]);
  const patched = Buffer.concat([bytes.subarray(0, file.position), added, bytes.subarray(file.position)]);
  patched.writeUInt16BE(count + 2, POOL_START);
  patched.writeUInt16BE(count + 1, file.startOf(index));
  return patched;
}

function readEntry(file: ClassReader): Entry {
  const flags = file.next();
  const name = file.text(file.next());
  const types = typesIn(file.text(file.next()));
  const code = file.attributes().get('Code');
  return { flags, name, types, code: code?.subarray(8, 8 + code.readUInt32BE(4)) ?? Buffer.alloc(0) };
}

/** For each bootstrap method, the lambda's body or the method reference that it hands on. */
function lambdasIn(file: ClassReader, table: Buffer = Buffer.alloc(0)): Reference[][] {
  const lambdas: Reference[][] = [];
  for (let at = 2; at < table.length; at += 4 + 2 * table.readUInt16BE(at + 2)) {
    const given = Array.from({ length: table.readUInt16BE(at + 2) }, (_, each) =>
      table.readUInt16BE(at + 4 + 2 * each),
    );
    const handles = given.filter((index) => file.tag(index) === TAG.methodHandle);
    lambdas.push(handles.map((index) => file.reference(file.part(index, 1))));
  }
  return lambdas;
}

function modifiersOf(flags: number): JavaModifier[] {
  const present = (Object.keys(FLAGS) as (keyof typeof FLAGS)[]).filter(
    (modifier) => flags & FLAGS[modifier],
  );
  return flags & FLAGS.static ? present : [...present, 'non-static'];
}

/** The parameter types of a descriptor, then its result's. */
function typesIn(descriptor: string): string[] {
  return [...descriptor.matchAll(/(\[*)(?:L([^;]+);|([A-Z]))/g)].map(
    ([, depth = '', name, primitive = '']) =>
      `${name?.replaceAll('/', '.') ?? PRIMITIVES[primitive]}${'[]'.repeat(depth.length)}`,
  );
}

class ClassReader {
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
    return [...this.constants.keys()].filter(
      (index) =>
        this.constants[index] !== 0 && this.tag(index) >= TAG.field && this.tag(index) <= TAG.interfaceMethod,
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

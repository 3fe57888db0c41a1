// Reads what the checks need from a class file, as laid out in chapter 4 of the JVM specification.
import type { JavaModifier } from '@gamemark/assignments';
import { scanCode } from './bytecode.ts';
import { CONSTRUCTOR, type JavaClass, type Member, type Reference } from './java-class.ts';

const FLAGS = { public: 0x1, protected: 0x4, private: 0x2, static: 0x8, final: 0x10, abstract: 0x400 };
const SYNTHETIC = 0x1000;
const TAG = { text: 1, long: 5, double: 6, methodHandle: 15 };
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

export function parseClassFile(bytes: Buffer): JavaClass {
  const file = new ClassReader(bytes);
  let flags = file.next();
  const name = file.className(file.next());
  const parent = file.className(file.next());
  const supertypes = [parent, ...file.list(() => file.className(file.next()))];
  const fields = file.list(() => readMember(file, name, 'field'));
  const methods = file.list(() => readMember(file, name, 'method'));

  let outer: string | undefined;
  const nested = file.attributes().get('InnerClasses') ?? Buffer.alloc(0);
  for (let at = 2; at < nested.length; at += 8) {
    if (file.className(nested.readUInt16BE(at)) !== name) continue;
    flags = nested.readUInt16BE(at + 6);
    const enclosing = nested.readUInt16BE(at + 2);
    if (enclosing !== 0 && !(flags & FLAGS.static)) outer = file.className(enclosing);
  }
  const asWritten = (member: Member): Member =>
    outer && member.kind === 'constructor'
      ? { ...member, outer, parameters: member.parameters.slice(1) }
      : member;
  // A method reference such as Row::new is named by no instruction.
  const references: Member = {
    ...{ kind: 'method', owner: name, name: '<references>', type: 'void', parameters: [], modifiers: [] },
    ...{ isSynthetic: true, calls: file.methodHandles(), writes: [] },
  };
  return {
    name,
    modifiers: modifiersOf(flags),
    supertypes,
    members: [...fields, ...methods.map(asWritten), references],
  };
}

function readMember(file: ClassReader, owner: string, kind: 'field' | 'method'): Member {
  const flags = file.next();
  const name = file.text(file.next());
  const types = typesIn(file.text(file.next()));
  const code = file.attributes().get('Code');
  const { calls, writes } = scanCode(code?.subarray(8, 8 + code.readUInt32BE(4)) ?? Buffer.alloc(0));
  return {
    kind: name === CONSTRUCTOR ? 'constructor' : kind,
    owner,
    name,
    type: types.at(-1) ?? 'void',
    parameters: types.slice(0, -1),
    modifiers: modifiersOf(flags),
    isSynthetic: (flags & SYNTHETIC) !== 0 || name === '<clinit>',
    calls: calls.map((index) => file.reference(index)),
    writes: writes.map((index) => file.reference(index)),
  };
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
  private position = 8;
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
    const start = (this.constants[index] ?? 0) + 3;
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

  methodHandles(): Reference[] {
    return this.constants.flatMap((at, index) =>
      this.bytes[at] === TAG.methodHandle ? [this.reference(this.part(index, 1))] : [],
    );
  }

  private part(index: number, offset: number): number {
    return this.bytes.readUInt16BE((this.constants[index] ?? 0) + 1 + offset);
  }
}

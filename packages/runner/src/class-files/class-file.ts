// Reads what the checks need from a class file.

import { scanCode } from './bytecode.ts';
import { ClassReader, TAG, typesIn } from './class-reader.ts';
import { CONSTRUCTOR, type JavaClass, type JavaModifier, type Member, type Reference } from './java-class.ts';

const FLAGS = { public: 0x1, protected: 0x4, private: 0x2, static: 0x8, final: 0x10, abstract: 0x400 };
const SYNTHETIC = 0x1000;

/** A field or a method. */
interface MemberInfo {
  flags: number;
  name: string;
  descriptor: string;
  types: string[];
  code: Buffer;
}

export function parseClassFile(bytes: Buffer): JavaClass {
  const file = new ClassReader(bytes);
  let flags = file.next();
  const name = file.className(file.next());
  const parent = file.className(file.next());
  const supertypes = [parent, ...file.list(() => file.className(file.next()))];
  const fields = file.list(() => readMemberInfo(file));
  const methods = file.list(() => readMemberInfo(file));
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
  const toMember = (info: MemberInfo, kind: Member['kind']): Member => {
    const isInner = outer !== undefined && kind === 'constructor';
    const { calls, writes } = scanCode(info.code);
    return {
      kind,
      owner: name,
      name: info.name,
      descriptor: info.descriptor,
      type: info.types.at(-1) ?? 'void',
      parameters: info.types.slice(isInner ? 1 : 0, -1),
      outer: isInner ? outer : undefined,
      modifiers: modifiersOf(info.flags),
      isSynthetic: (info.flags & SYNTHETIC) !== 0 || info.name === '<clinit>',
      calls: calls.flatMap((index) =>
        file.tag(index) === TAG.invokeDynamic ? (lambdas[file.part(index, 0)] ?? []) : file.reference(index),
      ),
      writes: writes.map((index) => file.reference(index)),
    };
  };
  const members = [
    ...fields.map((info) => toMember(info, 'field')),
    ...methods.map((info) => toMember(info, info.name === CONSTRUCTOR ? 'constructor' : 'method')),
  ];
  return {
    name,
    modifiers: modifiersOf(flags),
    supertypes,
    members,
    references: file.memberIndexes().map((index) => file.reference(index)),
  };
}

function readMemberInfo(file: ClassReader): MemberInfo {
  const flags = file.next();
  const name = file.text(file.next());
  const descriptor = file.text(file.next());
  return { flags, name, descriptor, types: typesIn(descriptor), code: file.code() };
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

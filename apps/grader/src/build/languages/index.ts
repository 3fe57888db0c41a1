import type { LanguageId } from '@gamemark/assignments';
import type { Language } from '../language.ts';
import { c } from './c.ts';
import { cpp } from './cpp.ts';
import { java } from './java.ts';
import { javascript } from './javascript.ts';
import { python } from './python.ts';

export const LANGUAGE_TABLE: Record<LanguageId, Language> = { java, python, c, cpp, javascript };

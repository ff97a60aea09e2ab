import { extname } from 'node:path';
import { C, CPP } from './cAndCpp';
import { JAVA } from './java';
import { JAVASCRIPT } from './javascript';
import type { Language } from './language';
import { PYTHON } from './python';

export const LANGUAGES: readonly Language[] = [C, CPP, PYTHON, JAVA, JAVASCRIPT];

export const languageOf = (path: string): Language | undefined =>
  LANGUAGES.find((language) => language.extensions.includes(extname(path).toLowerCase()));

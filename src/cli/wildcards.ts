import { existsSync, readdirSync } from 'node:fs';

/** What a Unix shell does with * and ?, and Windows' shells leave undone. With no match, the word stays. */
export function expandWildcards(word: string): string[] {
  const [, folder = '', name, rest = ''] =
    /^([^*?]*[\\/])?([^\\/]*[*?][^\\/]*)(.*)$/.exec(word) ?? [];
  if (!name) return [word];
  const pattern = name
    .replace(/[^\w*?]/g, '\\$&')
    .replaceAll('?', '.')
    .replaceAll('*', '.*');
  const found = namesIn(folder || '.')
    .filter((each) => new RegExp(`^${pattern}$`, 'i').test(each))
    .flatMap((each) => expandWildcards(folder + each + rest))
    .filter((path) => existsSync(path));
  return found.length > 0 ? found : [word];
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

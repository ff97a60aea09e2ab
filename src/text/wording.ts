/** Translation by VS Code's bundle format: the English text is the key, and {0} is an argument. */

export type Bundle = Readonly<Record<string, string>>;

let bundle: Bundle = {};

export function useBundle(translations: Bundle | undefined): void {
  bundle = translations ?? {};
}

export function t(english: string, ...args: readonly (string | number)[]): string {
  return (bundle[english] ?? english).replace(/\{(\d)\}/g, (_, index: string) =>
    String(args[Number(index)]),
  );
}

/** Marks text that is passed to `t` later, so that the translation test finds it. */
export const template = (english: string): string => english;

/** For quantities. Positions stay plain, because that is how an input must spell them. */
export const grouped = (quantity: number): string =>
  String(quantity).replace(/\B(?=(\d{3})+$)/g, ',');

export const minutesText = (count: number): string =>
  count === 1 ? t('1 minute') : t('{0} minutes', grouped(count));

export const casesText = (count: number): string =>
  count === 1 ? t('1 case') : t('{0} cases', grouped(count));

export const inputsText = (count: number): string =>
  count === 1 ? t('1 input') : t('{0} inputs', grouped(count));

export const codePointName = (code: number): string =>
  `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;

/** A user's token, short enough for a message and with nothing in it that a terminal would obey. */
export function quoted(token: string): string {
  const shown = token.length > 32 ? `${token.slice(0, 31)}…` : token;
  return `"${shown.replace(/\p{C}/gu, (char) => `<${codePointName(char.codePointAt(0)!)}>`)}"`;
}

/** For showing an output, which can be a route of 100,001 positions. */
export const abridged = (text: string, most = 600): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

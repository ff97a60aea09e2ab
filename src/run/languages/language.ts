/** What a language's file provides: how to find its tools, build, run, and read its reports. */
import type { Limits } from '../../problem/judges';

/** A program and its arguments. No shell ever sees it. */
export type Command = readonly [program: string, ...args: string[]];

export interface BuildContext {
  /** The compiler or interpreter. */
  readonly tool: string;
  readonly flags: readonly string[];
  /** A copy of the user's source, in `folder`. */
  readonly source: string;
  readonly folder: string;
  /** Where the user's own headers are. */
  readonly originalFolder: string;
}

export interface Recipe {
  readonly build: Command;
  /** Called after the build, with what the build printed. */
  run(buildOutput: string): (limits: Limits) => Command;
}

export interface Language {
  readonly id: string;
  readonly name: string;
  readonly extensions: readonly string[];
  /** Tried in order, when the user has named none. */
  readonly tools: readonly string[];
  /** What a slower language gets on top of the judge's limits. */
  readonly allowance: { readonly timeFactor: number; readonly extraMegabytes: number };
  readonly recipe: (context: BuildContext) => Recipe;
  readonly sanitizedRecipe?: (context: BuildContext) => Recipe;
  /** For a language that cares what the source file is called. */
  readonly fileName?: (text: string) => string;
  /** Source text that takes the first item off an array. */
  readonly queueShift: RegExp;
  readonly reports: Reports;
}

/** Patterns in what its tools and programs write to standard error. */
export interface Reports {
  /** A failed build that is the source's fault, though it does not name the file. */
  readonly sourceError?: RegExp;
  /** Global. The first group of the last match is an uncaught exception's text. */
  readonly exception: RegExp;
  readonly outOfMemory: RegExp;
  readonly stackOverflow: RegExp;
  /** Its groups, where it has them, are the index and the array's size. */
  readonly badIndex?: RegExp;
  /** Whichever group matches says what a sanitizer found. */
  readonly sanitizerFinding?: RegExp;
  /** The part that tells a student nothing. */
  readonly noise?: RegExp;
  /** Given what follows each mention of the source's name, the line to blame. */
  readonly lineAmong: (mentions: readonly string[]) => string | undefined;
}

/** As in "a.c:12: error", or failing that, the first mention with a line. */
export function firstErrorLine(mentions: readonly string[]): string | undefined {
  const places = mentions.filter((rest) => /^:\d/.test(rest));
  return (places.find((rest) => / error\b/.test(rest)) ?? places[0])?.match(/\d+/)?.[0];
}

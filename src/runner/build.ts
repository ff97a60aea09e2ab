/** Turns a source file into a program to run, or into the compiler's own errors. */
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { decode } from '../core/input/decode';
import type { Judge, Limits } from '../core/judges';
import { Obstacle, t } from '../core/words';
import { unreadable } from './disk';
import { toolEnvironment } from './environment';
import { languageOf, LANGUAGES, type BuildContext, type Command } from './languages';
import type { Language, Recipe } from './languages';
import { runProcess } from './process';
import type { Scratch } from './scratch';

/** What the user may set. Anything left out comes from the judge or the language. */
export interface RunSettings {
  readonly judge: Judge;
  readonly tool?: string | undefined;
  readonly flags?: readonly string[] | undefined;
  readonly seconds?: number | undefined;
  readonly megabytes?: number | undefined;
}

export interface Source {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly language: Language;
}

export type Built = { command: Command; errors?: undefined } | { errors: string };

/** For a judge whose own limits are not known. */
const DEFAULT_LIMITS: Limits = { seconds: 2, megabytes: 256 };
const BUILD_LIMITS: Limits = { seconds: 120, megabytes: 4096 };

export function openSource(path: string): Source {
  const language = languageOf(path);
  if (!language) {
    const known = LANGUAGES.flatMap(({ extensions }) => extensions).join(' ');
    throw new Obstacle(t('{0}: not a source file of a known language ({1}).', path, known));
  }
  try {
    return { path, language, bytes: readFileSync(path) };
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** A limit that the user sets is taken as it is, with no allowance. */
function limitsFor({ allowance }: Language, settings: RunSettings): Limits {
  const { seconds, megabytes } = settings.judge.limits ?? DEFAULT_LIMITS;
  return {
    seconds: settings.seconds ?? seconds * allowance.timeFactor,
    megabytes: settings.megabytes ?? megabytes + allowance.extraMegabytes,
  };
}

export class Builder {
  /** The copy that is built. A judge, too, sees the one file and not its neighbours. */
  readonly copy: string;
  readonly limits: Limits;
  private readonly folder: string;

  constructor(
    private readonly source: Source,
    private readonly settings: RunSettings,
    private readonly scratch: Scratch,
    private readonly signal: AbortSignal,
  ) {
    const { language, bytes, path } = source;
    const { text } = decode(bytes);
    this.folder = scratch.subfolder('build');
    this.limits = limitsFor(language, settings);
    const name = language.fileName?.(text) ?? `solution${extname(path).toLowerCase()}`;
    this.copy = join(this.folder, name);
    // javac refuses comments that are not in the encoding it is told.
    writeFileSync(this.copy, language.fileName ? text : bytes);
  }

  async build(recipeFor: (context: BuildContext) => Recipe): Promise<Built> {
    const { source, settings, folder } = this;
    const tools = settings.tool ? [located(settings.tool)] : source.language.tools;
    for (const tool of tools) {
      const recipe = recipeFor({
        tool,
        flags: settings.flags ?? [],
        source: this.copy,
        folder,
        originalFolder: dirname(resolve(source.path)),
        limits: this.limits,
      });
      const ending = await this.runTool(recipe.build);
      if (!ending) continue;
      if (ending.exceeded) throw new Obstacle(t('The build took too much time or memory.'));
      if (ending.exitCode === 0) return { command: recipe.run(ending.output) };
      const errors = (ending.errorOutput + ending.output).trim();
      // A failure that never mentions the source is the tool's own, or a bad flag's.
      if (
        errors.includes(basename(this.copy)) ||
        /undefined (?:reference|symbol)|SyntaxError/i.test(errors)
      ) {
        return { errors };
      }
      throw new Obstacle(
        t('{0} failed before it read the source: {1}', tool, errors.slice(0, 600)),
      );
    }
    const message = t(
      'No {0} toolchain was found. Looked for: {1}. Install one, or set its path.',
      source.language.name,
      tools.join(', '),
    );
    throw new Obstacle(message);
  }

  /** Returns nothing if there is no such program. */
  private async runTool(command: Command) {
    const { scratch, signal, folder } = this;
    // A compiler that is killed leaves its temporary files wherever these point.
    const env = { ...toolEnvironment(), TMPDIR: folder, TMP: folder, TEMP: folder };
    try {
      return await runProcess(command, { scratch, signal, folder, env, limits: BUILD_LIMITS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw signal.aborted ? error : unstartable(command, error);
    }
  }
}

/** Tools start in the scratch folder, where a relative path would mean something else. */
const located = (tool: string) => (/[\\/]/.test(tool) ? resolve(tool) : tool);

export const unstartable = ([program]: Command, error: unknown): Obstacle =>
  new Obstacle(t('{0} could not be started: {1}', program, (error as Error).message));

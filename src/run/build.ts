/** Turns a source file into a program to run, or into the compiler's own errors. */
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import type { Diagnosis } from '../hunt/program';
import { decode } from '../input/decode';
import type { Judge, Limits } from '../problem/judges';
import { unreadable } from '../testset/files';
import { Obstacle } from '../text/obstacle';
import { t } from '../text/wording';
import { diagnose } from './diagnosis';
import { toolEnvironment } from './environment';
import { languageOf, LANGUAGES } from './languages';
import type { BuildContext, Command, Language, Recipe } from './languages/language';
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
  readonly text: string;
  readonly language: Language;
}

interface Built {
  readonly command?: ReturnType<Recipe['run']>;
  readonly errors?: Diagnosis;
}

const BUILD_LIMITS: Limits = { seconds: 120, megabytes: 4096 };

export function openSource(path: string): Source {
  const language = languageOf(path);
  if (!language) {
    const known = LANGUAGES.flatMap(({ extensions }) => extensions).join(' ');
    throw new Obstacle(t('{0}: not a source file of a known language ({1}).', path, known));
  }
  try {
    const bytes = readFileSync(path);
    return { path, language, bytes, text: decode(bytes).text };
  } catch (error) {
    throw unreadable(path, error);
  }
}

export class Builder {
  /** The copy that is built. A judge, too, sees the one file and not its neighbours. */
  private readonly copy: string;
  private readonly folder: string;
  private plainBuild: Promise<Built> | undefined;
  private sanitizedBuild: Promise<Built> | undefined;

  constructor(
    private readonly source: Source,
    private readonly settings: RunSettings,
    private readonly scratch: Scratch,
    private readonly signal: AbortSignal,
  ) {
    const { language, bytes, text, path } = source;
    this.folder = scratch.subfolder('build');
    const name = language.fileName?.(text) ?? `solution${extname(path).toLowerCase()}`;
    this.copy = join(this.folder, name);
    // javac refuses comments that are not in the encoding it is told.
    writeFileSync(this.copy, language.fileName ? text : bytes);
  }

  plain(): Promise<Built> {
    return (this.plainBuild ??= this.build(this.source.language.recipe));
  }

  /** Nothing where the language or the machine has no sanitizers. */
  async sanitized(): Promise<Built['command']> {
    const { sanitizedRecipe } = this.source.language;
    try {
      return (
        sanitizedRecipe && (await (this.sanitizedBuild ??= this.build(sanitizedRecipe))).command
      );
    } catch (error) {
      if (error instanceof Obstacle || this.signal.aborted) return undefined;
      throw error;
    }
  }

  diagnose(report: string): Diagnosis {
    return diagnose(report, this.source, this.copy);
  }

  private async build(recipeFor: (context: BuildContext) => Recipe): Promise<Built> {
    const { source, settings, folder } = this;
    const tools = settings.tool ? [located(settings.tool)] : source.language.tools;
    for (const tool of tools) {
      const recipe = recipeFor({
        tool,
        flags: settings.flags ?? [],
        source: this.copy,
        folder,
        originalFolder: dirname(resolve(source.path)),
      });
      const exit = await this.runTool(recipe.build);
      if (!exit) continue;
      if (exit.exceeded) throw new Obstacle(t('The build took too much time or memory.'));
      if (exit.exitCode === 0) return { command: recipe.run(exit.output) };
      const errors = (exit.errorOutput + exit.output).trim();
      // A failure that never mentions the source is the tool's own, or a bad flag's.
      if (
        errors.includes(basename(this.copy)) ||
        source.language.reports.sourceError?.test(errors)
      ) {
        return { errors: this.diagnose(errors) };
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

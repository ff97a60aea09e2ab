import * as vscode from 'vscode';
import { nameOf } from '../../testset/names';
import { t } from '../../text/wording';
import { runCommand, showingObstacles } from '../commands';
import { filesAround, parentOf } from '../files';
import { asPlainText, tell } from '../notifications';
import { chooseSource, mayRunCode, pickSource } from './source';
import { runOnItems, type Tally } from './testRun';
import { inputsUnder, TestTree } from './testTree';

const LAST_SOLUTION = 'lastSolution';

export class TestingView {
  private readonly controller = vscode.tests.createTestController('catchThatCow', 'Catch That Cow');
  private readonly tree = new TestTree(this.controller);
  private readonly profile: vscode.TestRunProfile;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly marks: vscode.DiagnosticCollection,
  ) {
    const { controller, tree } = this;
    controller.resolveHandler = controller.refreshHandler = async () =>
      void (await tree.discover());
    const run = async (request: vscode.TestRunRequest) =>
      void (await showingObstacles(() => this.runRequest(request)));
    this.profile = controller.createRunProfile(
      t('Run Solution'),
      vscode.TestRunProfileKind.Run,
      run,
      true,
    );
    this.profile.configureHandler = () =>
      void pickSource().then((uri) => uri && this.remember(uri));
    context.subscriptions.push(controller, tree);
  }

  /** Runs the tests in the solution's folder, or failing that, in its workspace folder. */
  async runSolution(given: unknown): Promise<Tally | undefined> {
    const solution = mayRunCode() ? await chooseSource(given) : undefined;
    if (!solution) return undefined;
    const root = vscode.workspace.getWorkspaceFolder(solution)?.uri;
    let items = await this.tree.discoverIn(parentOf(solution));
    if (items.length === 0 && root) items = await this.tree.discoverIn(root);
    if (items.length === 0) {
      const folder = vscode.Uri.joinPath(solution, '..', 'tests');
      tell('warning', t('No test files were found for {0}.', nameOf(solution.path)), {
        [t('Generate Test Files...')]: () => runCommand('generateTests', folder),
      });
      return undefined;
    }
    await vscode.commands.executeCommand('workbench.view.testing.focus');
    const tally = await this.run(
      new vscode.TestRunRequest(items, undefined, this.profile),
      items,
      solution,
    );
    // VS Code opens the results by itself only for a run that began in the Testing view.
    if (tally && tally.failed + tally.errored > 0) {
      await vscode.commands.executeCommand('testing.showMostRecentOutput');
    }
    return tally;
  }

  /** A run started in the view uses the solution that was run last. */
  private async runRequest(request: vscode.TestRunRequest): Promise<void> {
    if (!mayRunCode()) return;
    const last = this.context.workspaceState.get<string>(LAST_SOLUTION);
    const uri = last ? vscode.Uri.parse(last) : undefined;
    const solution = await chooseSource(uri && (await filesAround(uri).kindOf(uri.path)) && uri);
    if (!solution) return;
    const excluded = new Set(request.exclude?.flatMap(inputsUnder));
    const included = request.include?.flatMap(inputsUnder) ?? (await this.tree.discover());
    await this.run(
      request,
      included.filter((item) => !excluded.has(item)),
      solution,
    );
  }

  private async run(
    request: vscode.TestRunRequest,
    items: vscode.TestItem[],
    solution: vscode.Uri,
  ) {
    await this.remember(solution);
    const run = this.controller.createTestRun(request, asPlainText(nameOf(solution.path)));
    try {
      return await runOnItems(run, items, solution, this.marks);
    } finally {
      run.end();
    }
  }

  private async remember(solution: vscode.Uri): Promise<void> {
    this.profile.label = asPlainText(t('Run {0}', nameOf(solution.path)));
    await this.context.workspaceState.update(LAST_SOLUTION, solution.toString());
  }
}

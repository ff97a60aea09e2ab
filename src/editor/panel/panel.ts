/** The one panel. It knows what is shown; how it is shown, and the replay, are the page's. */
import * as vscode from 'vscode';
import type { Judge } from '../../core/judges';
import type { Pair } from '../../core/moves';
import type { Inspection } from '../../core/tests/inspection';
import { t } from '../../core/words';
import type { Finding, Subject, ToHost, ToPage } from '../../protocol/messages';
import { readSavedState } from '../../protocol/savedState';
import { isToHost } from '../../protocol/validation';
import type { CheckedInputs } from '../checkedInputs';
import { commandId, showingObstacles } from '../commands';
import { revealLine } from '../revealLine';
import { isWithinFolder } from '../files';
import { caseListOf } from './caseList';
import { pageFor } from './page';
import { saveCase, saveSvg } from './saving';

const VIEW_TYPE = 'catchThatCow.panel';

export class Panel {
  private view: vscode.WebviewPanel | undefined;
  private subject: Subject | undefined;
  private file: vscode.Uri | undefined;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly inputs: CheckedInputs,
  ) {
    context.subscriptions.push(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: async (view, state) => this.restore(view, state),
      }),
      inputs.onDidChange(({ uri }) => this.isShowing(uri) && this.sendFile()),
      vscode.workspace.onDidRenameFiles(({ files }) =>
        files.forEach((renamed) => this.followRename(renamed)),
      ),
    );
  }

  isShowing(uri: vscode.Uri): boolean {
    return this.file?.toString() === uri.toString();
  }

  showPair(pair: Pair | undefined, judge: Judge, finding?: Finding): Promise<void> {
    return this.show({ pair, judge: judge.id, finding });
  }

  showFile(uri: vscode.Uri, { judge }: Inspection, caseIndex: number): Promise<void> {
    return this.show({ judge: judge.id, fileUri: uri.toString(), caseIndex }, uri);
  }

  /** A solution that has been mended must not stay accused. */
  dropFinding(source: vscode.Uri): void {
    if (this.subject?.finding?.sourceUri !== source.toString()) return;
    this.subject = { ...this.subject, finding: undefined, id: crypto.randomUUID() };
    this.sendSubject();
  }

  private async show(subject: Omit<Subject, 'id'>, file?: vscode.Uri): Promise<void> {
    this.subject = { ...subject, id: crypto.randomUUID() };
    this.follow(file);
    const { Active, Beside } = vscode.ViewColumn;
    if (this.view) {
      const hidesTheEditor = this.view.viewColumn === vscode.window.activeTextEditor?.viewColumn;
      this.view.reveal(hidesTheEditor ? Beside : undefined, true);
      return this.sendSubject();
    }
    // After a reload, a panel in a background tab is not restored until it is looked at.
    const { tabGroups } = vscode.window;
    const tabs = tabGroups.all.flatMap((group) => group.tabs);
    const dormant = tabs.filter(
      ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE),
    );
    const column = {
      viewColumn: tabs.length > dormant.length ? Beside : Active,
      preserveFocus: true,
    };
    this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, 'Catch That Cow', column));
    if (dormant.length > 0) await tabGroups.close(dormant, true).then(undefined, () => {});
  }

  private restore(view: vscode.WebviewPanel, state: unknown): void {
    if (this.view) return void view.dispose();
    this.subject = readSavedState(state)?.subject;
    this.follow(this.subject?.fileUri ? vscode.Uri.parse(this.subject.fileUri) : undefined);
    this.attach(view);
  }

  private attach(view: vscode.WebviewPanel): void {
    const { extensionUri } = this.context;
    const roots = ['dist', 'media'].map((folder) => vscode.Uri.joinPath(extensionUri, folder));
    this.view = view;
    view.iconPath = vscode.Uri.joinPath(extensionUri, 'media/icon.png');
    view.webview.options = { enableScripts: true, localResourceRoots: roots };
    view.webview.html = pageFor(view.webview, extensionUri);
    view.webview.onDidReceiveMessage(
      (message: unknown) => isToHost(message) && showingObstacles(() => this.receive(message)),
    );
    view.onDidDispose(() => {
      this.view = this.subject = undefined;
      this.follow(undefined);
    });
  }

  private follow(file: vscode.Uri | undefined): void {
    const previous = this.file;
    this.file = file;
    if (previous && !this.isShowing(previous)) this.inputs.release(previous, 'panel');
    if (!file || this.inputs.get(file)?.holders.has('panel')) return;
    this.inputs.claim(file);
    this.inputs.hold(file, 'panel');
  }

  private followRename({ oldUri, newUri }: { oldUri: vscode.Uri; newUri: vscode.Uri }): void {
    if (!this.file || !isWithinFolder(this.file, oldUri)) return;
    this.follow(newUri.with({ path: newUri.path + this.file.path.slice(oldUri.path.length) }));
  }

  private async receive(message: ToHost): Promise<unknown> {
    const finding = this.subject?.finding;
    switch (message.type) {
      case 'ready':
        return this.sendSubject();
      case 'copy':
        return vscode.env.clipboard.writeText(message.text);
      case 'saveSvg':
        return saveSvg(message.svg, message.pair);
      case 'selectJudge':
        return vscode.commands.executeCommand(commandId('selectJudge'), this.file);
      case 'openLine':
        return this.file && revealLine(this.file, message.line);
      case 'openSource':
        return (
          finding && revealLine(vscode.Uri.parse(finding.sourceUri), (finding.report.line ?? 1) - 1)
        );
      case 'saveCase':
        return finding && saveCase(finding);
    }
  }

  /** Sent again whenever the page is ready, since a hidden page loses its messages with its DOM. */
  private sendSubject(): void {
    if (!this.subject) return;
    const cases = this.caseList();
    this.post({ type: 'show', subject: this.subject, cases });
    if (!cases) this.sendFile();
  }

  private sendFile(): void {
    if (!this.file || !this.view?.visible) return;
    const cases = this.caseList();
    const obstacle = this.inputs.get(this.file)?.obstacle;
    if (cases) this.post({ type: 'cases', cases });
    else if (obstacle) {
      this.post({
        type: 'fileLost',
        message: `${obstacle.message} ${t('The last case is still shown.')}`,
      });
    }
  }

  private caseList() {
    const inspection = this.file && this.inputs.get(this.file)?.inspection;
    return inspection && caseListOf(this.file!, inspection);
  }

  private post(message: ToPage): void {
    void this.view?.webview.postMessage(message);
  }
}

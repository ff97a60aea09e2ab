import { useBundle, type Bundle } from '../core/words';
import type { ToPage } from '../protocol/messages';
import { send } from './host';
import { Page } from './page';

useBundle(JSON.parse(decodeURIComponent(document.body.dataset.words!)) as Bundle);
const page = new Page(document.body);

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  if (data.type === 'show') page.show(data.subject, data.cases);
  else if (data.type === 'cases') page.followFile(data.cases);
  else if (data.type === 'fileLost') page.loseFile(data.message);
});
send({ type: 'ready' });

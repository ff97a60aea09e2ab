import { useBundle, type Bundle } from '../text/wording';
import { send } from './host';
import { Page } from './page';
import type { ToPage } from './protocol';

useBundle(JSON.parse(decodeURIComponent(document.body.dataset.words!)) as Bundle);
const page = new Page(document.body);

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => page.show(data));
send({ type: 'ready' });

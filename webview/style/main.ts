import type { StyleInput } from '../../src/extension/style/register';
import { onShow } from '../shared/host';
import { Page } from '../shared/page';
import { showOverview } from './overview';
import { showRolling } from './rolling';
import { showSoundsLike } from './sounds-like';
import './style.css';

const page = new Page('Style');

onShow<StyleInput>((input) => {
  if (input.view === 'overview') showOverview(page);
  else if (input.view === 'soundsLike') showSoundsLike(page, input.query);
  else showRolling(page);
});

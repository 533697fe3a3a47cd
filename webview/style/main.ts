import type { StyleInput } from '../../src/extension/style/register';
import type { StyleQuery } from '../../src/features/style/api';
import { onShow } from '../shared/host';
import { overviewPage } from './overview';
import { rollingPage } from './rolling';
import { soundsLikePage } from './sounds-like';
import './style.css';

// A panel shows one of the three views all its life.
let load: (() => void) | undefined;
let loadLikeness: ((query: StyleQuery) => void) | undefined;

onShow<StyleInput>((input) => {
  if (input.view === 'soundsLike') (loadLikeness ??= soundsLikePage())(input.query);
  else (load ??= input.view === 'overview' ? overviewPage() : rollingPage())();
});

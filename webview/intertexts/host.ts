import type { SearchActions } from '../../src/extension/intertexts/search';
import { actionsOf } from '../shared/host';

export const askHost = actionsOf<SearchActions>();

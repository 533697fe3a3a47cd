import { registerConcordance } from '../concordance/register';
import { registerNotebook } from '../notebook/register';
import type { Services } from '../services';

export function register(services: Services): void {
  registerConcordance(services);
  registerNotebook(services);
}

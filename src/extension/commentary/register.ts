import { registerCompare } from '../compare/register';
import { registerConcordance } from '../concordance/register';
import { registerNotebook } from '../notebook/register';
import { registerReading } from '../reading/register';
import type { Services } from '../services';

export function register(services: Services): void {
  const notebook = registerNotebook(services);
  registerConcordance(services);
  registerReading(services, notebook);
  registerCompare(services, notebook);
}

import type * as vscode from 'vscode';
import { register as anthologies } from './anthologies/register';
import { register as corpusView } from './catalogue/register';
import { registerCompare } from './compare/register';
import { registerConcordance } from './concordance/register';
import { registerCorpusMode } from './corpus-mode';
import { EngineClient } from './engine-client';
import { registerGetTexts } from './get-texts/register';
import { registerHome } from './home/register';
import { Hovers } from './hover';
import { register as intertexts } from './intertexts/register';
import { LiveCorpus } from './live-corpus';
import { log } from './log';
import { registerNotebook } from './notebook/register';
import { register as precocity } from './precocity/register';
import { registerProblems } from './problems';
import { registerReadingView } from './reading-view';
import { registerQuotations } from './quotations/register';
import { registerReading } from './reading/register';
import type { Services } from './services';
import { registerStatusBar } from './status-bar';
import { register as style } from './style/register';
import { Texts } from './texts';
import { register as trends } from './trends/register';
import { registerWatching } from './watching';
import { register as words } from './words/register';

function withNotebook(services: Services): void {
  const notebook = registerNotebook(services);
  registerReading(services, notebook);
  registerCompare(services, notebook);
  registerQuotations(services, notebook);
}

const features = [
  registerStatusBar,
  registerCorpusMode,
  registerProblems,
  registerReadingView,
  registerGetTexts,
  intertexts,
  corpusView,
  words,
  registerConcordance,
  withNotebook,
  trends,
  precocity,
  style,
  anthologies,
  registerWatching,
];

export function activate(context: vscode.ExtensionContext): { greeted: Promise<void> } {
  const engine = new EngineClient(context);
  const corpus = new LiveCorpus(engine);
  const texts = new Texts(corpus);
  const hovers = new Hovers(texts);
  context.subscriptions.push(log, engine, corpus, hovers);
  const services: Services = { context, call: texts.call, corpus, texts, hovers };
  for (const register of features) register(services);
  return { greeted: registerHome(services) };
}

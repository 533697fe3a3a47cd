import type { MethodName, Params, Progress, Result } from '../../src/engine/protocol';
import type { CommonActions } from '../../src/extension/panel/common-actions';
import type { Actions, FromPanel, Request, ToPanel } from '../../src/extension/panel/messages';

/** How a request is watched and cancelled. `Loading` hands one to its loader. */
export interface Task {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

const editor = acquireVsCodeApi();
const post = (message: FromPanel) => editor.postMessage(message);

function listen(listener: (message: ToPanel) => void, signal?: AbortSignal): void {
  window.addEventListener('message', ({ data }: MessageEvent<ToPanel>) => listener(data), { signal });
}

let lastId = 0;

function request(target: Request['target'], name: string, params: unknown, task?: Task): Promise<unknown> {
  const id = ++lastId;
  const waiting = new AbortController();
  let json = '';
  return new Promise((resolve, reject) => {
    task?.signal.throwIfAborted();
    const cancel = () => {
      post({ kind: 'cancel', id });
      reject(task?.signal.reason as Error);
    };
    task?.signal.addEventListener('abort', cancel, { signal: waiting.signal });
    listen((message) => {
      if (!('id' in message) || message.id !== id) return;
      if (message.kind === 'progress') task?.onProgress(message.progress);
      else if (message.kind === 'piece') json += message.text;
      else if (message.kind === 'result') resolve(json ? JSON.parse(json) : message.result);
      else reject(new Error(message.message));
    }, waiting.signal);
    post({ kind: 'request', id, target, name, params });
  }).finally(() => waiting.abort());
}

/** Calls one of the engine's methods, which must be among the panel's `methods`. */
export const ask = <Name extends MethodName>(name: Name, params: Params<Name>, task?: Task) =>
  request('engine', name, params, task) as Promise<Result<Name>>;

/** The typed caller of a panel's own `actions`. */
export const actionsOf =
  <Own extends Actions>() =>
  <Name extends keyof Own & string>(name: Name, params: Parameters<Own[Name]>[0], task?: Task) =>
    request('host', name, params, task) as Promise<Awaited<ReturnType<Own[Name]>>>;

/** Calls what every panel may ask of the editor. */
export const act = actionsOf<CommonActions>();

/** Starts a panel: `listener` gets what the host gave to `show`, now and at every later `show`. */
export function onShow<Input = void>(listener: (input: Input) => void): void {
  listen((message) => message.kind === 'show' && listener(message.input as Input));
  post({ kind: 'ready' });
}

export function onNews<News>(listener: (news: News) => void): void {
  listen((message) => message.kind === 'news' && listener(message.news as News));
}

/** `listener` gets the corpus's new fingerprint, or none where something else has changed, such as a setting. */
export function onChange(listener: (corpus?: string) => void): void {
  listen((message) => message.kind === 'changed' && listener(message.corpus));
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

// A click whose request fails must not fail in silence.
window.addEventListener('unhandledrejection', ({ reason }) => {
  if (!(reason instanceof DOMException && reason.name === 'AbortError'))
    post({ kind: 'failed', message: messageOf(reason) });
});

import * as vscode from 'vscode';
import { Job } from '../../base/job';
import { downloadEncoder, USUAL_ENCODER } from '../../features/get-texts/api';
import { withProgress } from '../commands';

/** Runs a download in the extension host, under a notification that can cancel it. */
export const whileDownloading = <Result>(title: string, download: (job: Job) => Promise<Result>): Promise<Result> =>
  withProgress(title, ({ token, onProgress }) => {
    const cancelled = new AbortController();
    token.onCancellationRequested(() => cancelled.abort(new vscode.CancellationError()));
    return download(new Job(cancelled.signal, onProgress));
  });

/** Fetches an encoder by its Hugging Face name to where the engine looks for it, unless it is there. */
export const getEncoder = (title: string, name = USUAL_ENCODER): Promise<void> =>
  whileDownloading(title, (job) => downloadEncoder(name, job));

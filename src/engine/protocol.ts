import type { Progress } from '../base/job';
import type { WorkspaceOptions } from '../context/workspace';
import type { MethodName } from './engine';

export type { Cell, Table } from '../base/csv';
export type { Progress } from '../base/job';
export type { LanguageShare, Provenance } from '../context/call';
export type { Dated } from '../corpus/dates';
export type { Passage, Place, Range } from '../store/place';
export type { MethodName, Params, Result } from './engine';

/** JSON-RPC between the extension and the engine's process. */
export const OPEN = 'open';
export const CALL = 'call';
export const PROGRESS = 'progress';
export const PIECE = 'piece';

export type OpenMessage = Omit<WorkspaceOptions, 'distFolder'>;

export interface CallMessage {
  /** Chosen by the caller, to tell whose progress is whose. */
  callId: number;
  name: MethodName;
  params: unknown;
  /** A long result is then sent as pieces of JSON text, and the call itself returns nothing. */
  inPieces?: boolean;
}

export interface PieceMessage {
  callId: number;
  text: string;
}

export interface ProgressMessage extends Progress {
  callId: number;
}

/** The error's message is for the scholar. */
export const USER_ERROR = 1;
export const CANCELLED = 2;

// These run in the extension host, which has the editor's proxy and certificates, and is there before any folder is open.
export { downloadEncoder, isHubName, USUAL_ENCODER } from '../../models/encoder/download';
export { COLLECTIONS, type Collection } from './collections';
export { downloadCollection } from './download';
export { downloadLexicon } from './lexicon';

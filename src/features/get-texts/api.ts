export { COLLECTIONS, type Collection } from './collections';
export { downloadCollection } from './download';

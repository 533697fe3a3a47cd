import envPaths from 'env-paths';

/** Where indexes and downloads are kept. The editor and the command line share it. */
export const cacheFolder = process.env.LECTIO_CACHE || envPaths('lectio', { suffix: '' }).cache;

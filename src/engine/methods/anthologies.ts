export const anthologiesMethods = {};

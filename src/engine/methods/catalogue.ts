export const catalogueMethods = {};

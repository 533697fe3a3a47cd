export const styleMethods = {};

export const precocityMethods = {};

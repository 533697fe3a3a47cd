export const commentaryMethods = {};

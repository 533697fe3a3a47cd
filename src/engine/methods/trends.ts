export const trendsMethods = {};

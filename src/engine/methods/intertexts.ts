export const intertextsMethods = {};

import { topicsMethods } from './topics';

export const trendsMethods = { ...topicsMethods };

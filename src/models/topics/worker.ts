import type { Bags } from './bags';
import type { Chain } from './chain';
import { Inferencer, type Topics } from './inferencer';
import { Sweeper, type Round } from './sweeper';

let sweeper: Sweeper;
let inferencer: Inferencer;

/** A thread either trains or infers, and is given its chain or its topics once. */
export const topicWorker = {
  attach: (chain: Chain, part: number, parts: number) => void (sweeper = new Sweeper(chain, part, parts)),
  sweep: (round: Round) => sweeper.run(round),
  load: (topics: Topics) => void (inferencer = new Inferencer(topics)),
  shares: (bags: Bags) => inferencer.shares(bags),
};

export type TopicWorker = typeof topicWorker;

import fc from 'fast-check';

fc.configureGlobal({ seed: 2014, numRuns: 200 });

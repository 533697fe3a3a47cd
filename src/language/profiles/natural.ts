// Deep imports: the whole of `natural` takes over a second to load.
export { default as PorterStemmer } from 'natural/lib/natural/stemmers/porter_stemmer.js';

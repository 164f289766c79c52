// Stands in for `node:util` in a page.

export { dequal as isDeepStrictEqual } from 'dequal';

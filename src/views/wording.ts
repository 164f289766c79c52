import type { Refusal } from '../app/model.js';

/** The words for each cause of refusal. Each says what is wrong and what to do. */
export type Wording<Of extends Refusal> = {
  readonly [Cause in Of['refused']]: string | ((refusal: Of & { refused: Cause }) => string);
};

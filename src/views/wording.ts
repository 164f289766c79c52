import type { Refusal } from '../app/model.js';
import { makeControlId } from './controls.js';
import { type PlainId, say } from './language.js';
import type { Button, Message } from './message.js';

/** The words for each cause of refusal. Each says what is wrong and what to do, or asks a question with its buttons. */
export type Wording<Of extends Refusal> = {
  readonly [Cause in Of['refused']]: PlainId | ((refusal: Of & { refused: Cause }) => string | Question);
};

export type Question = Pick<Message, 'text' | 'rows'>;

export const question = (text: string, yes: Button): Question => ({
  text,
  rows: [[yes, { id: makeControlId('cancel'), label: say('button-cancel') }]],
});

export const cancelledMessage = (): Message => ({ text: say('cancelled'), private: true });

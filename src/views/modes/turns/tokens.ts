import type { TokenChoice } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import type { Button, Message } from '../../message.js';
import { TOKENS, tokenAt } from '../../play/tokens.js';
import { lines } from '../../text.js';

export const NO_FAVOURITE = 'none';

export const TOKEN_BUTTON: Button = { id: controlId('token'), label: 'Token' };

const labelOf = (number: number) => `${tokenAt(number).emoji} ${tokenAt(number).name}`;

export const tokenMessage = (choice: TokenChoice): Message => ({
  text: lines(
    choice.favourite === undefined
      ? 'Pick a token, and it is yours in every game in turns.'
      : `Your token is **${labelOf(choice.favourite)}**.`,
    inThisGame(choice),
  ),
  rows: [
    {
      id: controlId('token-pick'),
      placeholder: 'Pick a token',
      choices: [
        ...TOKENS.map((_, number) => ({ value: String(number), label: labelOf(number) })),
        { value: NO_FAVOURITE, label: 'Whichever is free' },
      ],
    },
  ],
  private: true,
});

function inThisGame({ favourite, here }: TokenChoice): string | undefined {
  if (!here || here.token === favourite) return undefined;
  const held = labelOf(here.token);
  if (here.underWay) return `A game under way keeps its tokens, so in this one you stay ${held}.`;
  return favourite === undefined
    ? `In this game you have ${held} for now.`
    : `Another player had it first, so in this game you have ${held}.`;
}

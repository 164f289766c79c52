import type { TokenChoice } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Message } from '../../message.js';
import { TOKENS, tokenAt } from '../../play/tokens.js';
import { lines } from '../../text.js';

export const NO_FAVOURITE = 'none';

export const tokenButton = (): Button => ({ id: makeControlId('token'), label: say('button-token') });

const labelOf = (number: number) => `${tokenAt(number).emoji} ${say(tokenAt(number).name)}`;

export const tokenMessage = (choice: TokenChoice): Message => ({
  text: lines(
    choice.favourite === undefined ? say('token-none-yet') : say('token-yours', { token: labelOf(choice.favourite) }),
    inThisGame(choice),
  ),
  rows: [
    {
      id: makeControlId('token-pick'),
      placeholder: say('token-placeholder'),
      choices: [
        ...TOKENS.map((_, number) => ({ value: String(number), label: labelOf(number) })),
        { value: NO_FAVOURITE, label: say('token-any') },
      ],
    },
  ],
  private: true,
});

function inThisGame({ favourite, here }: TokenChoice): string | undefined {
  if (!here || here.token === favourite) return undefined;
  const token = labelOf(here.token);
  if (here.underWay) return say('token-kept', { token });
  return say(favourite === undefined ? 'token-for-now' : 'token-taken', { token });
}

import type { TokenChoice } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message } from '../message.js';
import { getToken, TOKENS } from '../play/tokens.js';
import { joinLines } from '../text.js';

export const NO_FAVOURITE = 'none';

export const makeTokenButton = (): Button => ({ id: makeControlId('token'), label: say('button-token') });

const formatToken = (number: number) => `${getToken(number).emoji} ${say(getToken(number).name)}`;

export const renderToken = (choice: TokenChoice): Message => ({
  text: joinLines(
    choice.favourite === undefined
      ? say('token-none-yet')
      : say('token-yours', { token: formatToken(choice.favourite) }),
    describeCurrentToken(choice),
  ),
  rows: [
    {
      id: makeControlId('token-pick'),
      placeholder: say('token-placeholder'),
      choices: [
        ...TOKENS.map((_, number) => ({ value: String(number), label: formatToken(number) })),
        { value: NO_FAVOURITE, label: say('token-any') },
      ],
    },
  ],
  private: true,
});

function describeCurrentToken({ favourite, here }: TokenChoice): string | undefined {
  if (!here || here.token === favourite) return undefined;
  const token = formatToken(here.token);
  if (here.underWay) return say('token-kept', { token });
  return say(favourite === undefined ? 'token-for-now' : 'token-taken', { token });
}

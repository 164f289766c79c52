import type { Standings } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { modeViewOf } from '../modes/index.js';
import { pageNumber, pager } from '../pager.js';
import { lines } from '../text.js';
import { creditedPlaces } from './credits.js';
import { tokensIn } from './players.js';

export const standingsLines = ({ game, items, first, credits }: Standings): string =>
  creditedPlaces(items, first, tokensIn(game, modeViewOf(game).tokenOf), credits).join('\n') ||
  say('play-standings-empty');

export const standingsMessage = (standings: Standings): Message => ({
  text: lines(`**${say('play-standings')}**${pageNumber(standings)}`, standingsLines(standings)),
  rows: pager(standings, (page, slot) => makeControlId('standings-page', standings.game.id, page, slot)),
  private: true,
});

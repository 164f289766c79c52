import type { Actor } from '../src/app/actor.js';
import { readOpenEvent, readPanel } from '../src/app/events/panel.js';
import type { Changed } from '../src/app/play/transaction.js';
import { type Answer, type Context, type Control, show } from '../src/discord/command.js';
import { renderModeratorAction } from '../src/views/events/announcements.js';
import { renderPanel } from '../src/views/events/panel.js';

// How moderators' commands and the panel's controls answer a change to an event.

/** Shows a moderator's change in the channel where they made it. */
export const showChange = ({ channelId }: Actor, changed: Changed) =>
  show(changed, (snapshot) => renderModeratorAction(snapshot, channelId));

export const UNKNOWN = { refused: 'unknown-control' } as const;

/** Defines a panel control for an open event. Its reply is private, so changes are announced to the event's channel. */
export const definePanelControl = <Values extends unknown[]>(
  run: (context: Context, id: string, ...values: Values) => Promise<Answer>,
  { replaces = true } = {},
): Control<[string, ...Values]> => ({
  private: true,
  replaces,
  async run(context, id, ...values) {
    const game = await readOpenEvent(context.app, context.actor, id);
    return 'refused' in game
      ? game
      : run({ ...context, actor: { ...context.actor, repliesPrivately: true } }, id, ...values);
  },
});

/** Shows a page of the panel after a change. */
export async function showPanelAfter(
  { app, actor }: Context,
  id: string,
  changed: Changed,
  page = renderPanel,
): Promise<Answer> {
  const outcome = await changed;
  return 'refused' in outcome ? outcome : show(readPanel(app, actor, { id }), (panel) => page(panel, outcome));
}

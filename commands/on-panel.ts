import type { Changed } from '../src/app/change/run.js';
import { openEvent, readPanel } from '../src/app/community/panel.js';
import type { Answer, Context, Control } from '../src/discord/command.js';
import { show } from '../src/discord/command.js';
import { panelMessage } from '../src/views/community/panel.js';

// What the controls of an event's panel share.

export const UNKNOWN = { refused: 'unknown-control' } as const;

/** A control for an open event. Its answer is private, so the event's channel is told of a change by itself. */
export const onEvent = <Values extends unknown[]>(
  run: (context: Context, id: string, ...values: Values) => Promise<Answer>,
  { replaces = true } = {},
): Control<[string, ...Values]> => ({
  private: true,
  replaces,
  async run(context, id, ...values) {
    const game = await openEvent(context.app, context.actor, id);
    return 'refused' in game ? game : run({ ...context, actor: { ...context.actor, unseen: true } }, id, ...values);
  },
});

/** A page of the panel as it is after a change. */
export async function refreshed(
  { app, actor }: Context,
  id: string,
  changed: Changed,
  page = panelMessage,
): Promise<Answer> {
  const outcome = await changed;
  return 'refused' in outcome ? outcome : show(readPanel(app, actor, { id }), (panel) => page(panel, outcome));
}

import { moveToken, undoChange } from '../../../src/app/community/corrections.js';
import { askToEnd } from '../../../src/app/community/end.js';
import { exportEvent } from '../../../src/app/community/export.js';
import { pauseEvent, repostStandings, setEventEnd, startEvent } from '../../../src/app/community/moderate.js';
import { findTarget, openEvent, parseSquare, readPanel } from '../../../src/app/community/panel.js';
import { setCall } from '../../../src/app/community/set-calls.js';
import { grantTyped } from '../../../src/app/modes/race/grants.js';
import { reviewQueue } from '../../../src/app/modes/race/review.js';
import { setStop } from '../../../src/app/modes/race/stops.js';
import { taskToEdit } from '../../../src/app/modes/race/tasks.js';
import { meansNow } from '../../../src/app/typed.js';
import type { Answer, Context } from '../../../src/discord/command.js';
import { command, show } from '../../../src/discord/command.js';
import { eventExportMessage } from '../../../src/views/community/export.js';
import { moreMessage, panelMessage, squareMessage, whoMessage } from '../../../src/views/community/panel.js';
import { correctionForm, panelForm } from '../../../src/views/community/panel-forms.js';
import { queueMessage } from '../../../src/views/modes/race/review.js';
import { taskForm } from '../../../src/views/modes/race/task.js';
import { EVENT } from '../../choices.js';
import { onEvent, refreshed, UNKNOWN } from '../../on-panel.js';

async function press(context: Context, event: string, action: string): Promise<Answer> {
  const { app, actor } = context;
  if (action === 'start') return refreshed(context, event, startEvent(app, actor, { event }));
  if (action === 'resume') return refreshed(context, event, pauseEvent(app, actor, 'resume', { event }));
  return action === 'standings' ? refreshed(context, event, repostStandings(app, actor, { event })) : UNKNOWN;
}

async function submitForm(context: Context, event: string, form: string): Promise<Answer> {
  const { app, actor, fields } = context;
  const order = { event, reason: fields.reason?.trim() || undefined, when: fields.when?.trim() ?? '' };
  if (form === 'pause') return refreshed(context, event, pauseEvent(app, actor, 'pause', order));
  if (form === 'starts') return refreshed(context, event, startEvent(app, actor, order));
  if (form === 'end' || (form === 'ends' && meansNow(order.when)))
    return refreshed(context, event, askToEnd(app, actor, order));
  if (form === 'ends') return refreshed(context, event, setEventEnd(app, actor, order));
  if (form !== 'square') return UNKNOWN;
  const square = parseSquare(fields.square ?? '');
  return typeof square === 'number' ? show(taskToEdit(app, actor, { event, square }), squareMessage) : square;
}

async function correct(context: Context, event: string, act: string, who: string, seen: number): Promise<Answer> {
  const { app, actor, fields } = context;
  const named = who === 'typed' ? (fields.name ?? '') : Number(who);
  const target = who === 'last' ? undefined : await findTarget(app, actor, event, named);
  if (target && 'refused' in target) return target;
  const order = { ...target, event, reason: fields.reason?.trim() ?? '' };
  if (act === 'undo') return refreshed(context, event, undoChange(app, actor, { ...order, seen }));
  if (act === 'grant') return refreshed(context, event, grantTyped(app, actor, order, fields));
  const square = parseSquare(fields.square ?? '');
  return typeof square === 'number' ? refreshed(context, event, moveToken(app, actor, { ...order, square })) : square;
}

export default command({
  name: 'snl-mod event panel',
  description: 'command-event-panel',
  private: true,
  options: { event: EVENT },
  run: ({ app, actor }, which) => show(readPanel(app, actor, which), panelMessage),
  controls: {
    panel: {
      private: true,
      replaces: true,
      run: ({ app, actor }, id) => show(readPanel(app, actor, { id }), panelMessage),
    },
    'panel-more': onEvent(({ app, actor }, id) => show(readPanel(app, actor, { id }), moreMessage)),
    'panel-do': onEvent(press),
    'panel-ask': {
      private: true,
      run: ({ app, actor }, id, form) => show(openEvent(app, actor, id), (game) => panelForm(game, form) ?? UNKNOWN),
    },
    'panel-form': onEvent(submitForm),
    'panel-who': onEvent(({ app, actor }, id, act: string) =>
      show(readPanel(app, actor, { id }), (panel) => whoMessage(panel, act)),
    ),
    'panel-pick': {
      private: true,
      run: ({ app, actor, fields }, id, act) =>
        show(openEvent(app, actor, id), (game) => correctionForm(game, act, fields.choice ?? 'typed')),
    },
    'panel-correct': onEvent(correct),
    'panel-call': onEvent((context, id) => {
      const [call = '', state] = context.fields.choice?.split(' ') ?? [];
      return refreshed(context, id, setCall(context.app, context.actor, id, call, state === 'on'));
    }),
    'panel-queue': onEvent(({ app, actor }, event) => show(reviewQueue(app, actor, { event }), queueMessage), {
      replaces: false,
    }),
    'panel-task': onEvent(
      ({ app, actor }, event, square: number) => show(taskToEdit(app, actor, { event, square }), taskForm),
      { replaces: false },
    ),
    'panel-stop': onEvent(async ({ app, actor }, event, square: number, on: number) => {
      const outcome = await setStop(app, actor, event, square, on === 1);
      return 'refused' in outcome ? outcome : show(taskToEdit(app, actor, { event, square }), squareMessage);
    }),
    'panel-export': {
      private: true,
      async run({ app, actor }, id) {
        const panel = await readPanel(app, actor, { id });
        return 'refused' in panel ? panel : show(exportEvent(app, actor, { event: id }), eventExportMessage);
      },
    },
  },
});

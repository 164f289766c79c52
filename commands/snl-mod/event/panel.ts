import { moveToken, undoChange } from '../../../src/app/events/corrections.js';
import { exportEvent } from '../../../src/app/events/export.js';
import { grantTyped } from '../../../src/app/events/grants.js';
import {
  askToEnd,
  pauseEvent,
  repostStandings,
  setCall,
  setEventEnd,
  startEvent,
} from '../../../src/app/events/moderate.js';
import { findTarget, readOpenEvent, readPanel } from '../../../src/app/events/panel.js';
import { readTaskToEdit } from '../../../src/app/events/race/edit-task.js';
import { readReviewQueue } from '../../../src/app/events/race/proof.js';
import { setStop } from '../../../src/app/events/race/tasks.js';
import { meansNow, parseSquare } from '../../../src/app/typed.js';
import { type Answer, type Context, defineCommand, show } from '../../../src/discord/command.js';
import { renderPanel, renderPanelMore, renderPlayerQuestion } from '../../../src/views/events/panel.js';
import { renderCorrectionForm, renderPanelForm } from '../../../src/views/events/panel-forms.js';
import { renderSquareTask, renderTaskForm } from '../../../src/views/events/race/edit-task.js';
import { renderQueue } from '../../../src/views/events/race/proof.js';
import { renderEventExport } from '../../../src/views/events/replies.js';
import { EVENT } from '../../options.js';
import { definePanelControl, showPanelAfter, UNKNOWN } from '../../replies.js';

async function press(context: Context, event: string, action: string): Promise<Answer> {
  const { app, actor } = context;
  if (action === 'start') return showPanelAfter(context, event, startEvent(app, actor, { event }));
  if (action === 'resume') return showPanelAfter(context, event, pauseEvent(app, actor, 'resume', { event }));
  return action === 'standings' ? showPanelAfter(context, event, repostStandings(app, actor, { event })) : UNKNOWN;
}

async function submitForm(context: Context, event: string, form: string): Promise<Answer> {
  const { app, actor, fields } = context;
  const options = { event, reason: fields.reason?.trim() || undefined, when: fields.when?.trim() ?? '' };
  if (form === 'pause') return showPanelAfter(context, event, pauseEvent(app, actor, 'pause', options));
  if (form === 'starts') return showPanelAfter(context, event, startEvent(app, actor, options));
  if (form === 'end' || (form === 'ends' && meansNow(options.when)))
    return showPanelAfter(context, event, askToEnd(app, actor, options));
  if (form === 'ends') return showPanelAfter(context, event, setEventEnd(app, actor, options));
  if (form !== 'square') return UNKNOWN;
  const square = parseSquare(fields.square ?? '');
  return typeof square === 'number' ? show(readTaskToEdit(app, actor, { event, square }), renderSquareTask) : square;
}

async function correct(context: Context, event: string, act: string, who: string, seen: number): Promise<Answer> {
  const { app, actor, fields } = context;
  const named = who === 'typed' ? (fields.name ?? '') : Number(who);
  const target = who === 'last' ? undefined : await findTarget(app, actor, event, named);
  if (target && 'refused' in target) return target;
  const options = { ...target, event, reason: fields.reason?.trim() ?? '' };
  if (act === 'undo') return showPanelAfter(context, event, undoChange(app, actor, { ...options, seen }));
  if (act === 'grant') return showPanelAfter(context, event, grantTyped(app, actor, options, fields));
  const square = parseSquare(fields.square ?? '');
  return typeof square === 'number'
    ? showPanelAfter(context, event, moveToken(app, actor, { ...options, square }))
    : square;
}

export default defineCommand({
  name: 'snl-mod event panel',
  description: 'command-event-panel',
  private: true,
  options: { event: EVENT },
  run: ({ app, actor }, which) => show(readPanel(app, actor, which), renderPanel),
  controls: {
    panel: {
      private: true,
      replaces: true,
      run: ({ app, actor }, id) => show(readPanel(app, actor, { id }), renderPanel),
    },
    'panel-more': definePanelControl(({ app, actor }, id) => show(readPanel(app, actor, { id }), renderPanelMore)),
    'panel-do': definePanelControl(press),
    'panel-ask': {
      private: true,
      run: ({ app, actor }, id, form) =>
        show(readOpenEvent(app, actor, id), (game) => renderPanelForm(game, form) ?? UNKNOWN),
    },
    'panel-form': definePanelControl(submitForm),
    'panel-who': definePanelControl(({ app, actor }, id, act: string) =>
      show(readPanel(app, actor, { id }), (panel) => renderPlayerQuestion(panel, act)),
    ),
    'panel-pick': {
      private: true,
      run: ({ app, actor, fields }, id, act) =>
        show(readOpenEvent(app, actor, id), (game) => renderCorrectionForm(game, act, fields.choice ?? 'typed')),
    },
    'panel-correct': definePanelControl(correct),
    'panel-call': definePanelControl((context, id) => {
      const [call = '', state] = context.fields.choice?.split(' ') ?? [];
      return showPanelAfter(context, id, setCall(context.app, context.actor, id, call, state === 'on'));
    }),
    'panel-queue': definePanelControl(
      ({ app, actor }, event) => show(readReviewQueue(app, actor, { event }), renderQueue),
      {
        replaces: false,
      },
    ),
    'panel-task': definePanelControl(
      ({ app, actor }, event, square: number) => show(readTaskToEdit(app, actor, { event, square }), renderTaskForm),
      { replaces: false },
    ),
    'panel-stop': definePanelControl(async ({ app, actor }, event, square: number, on: number) => {
      const outcome = await setStop(app, actor, event, square, on === 1);
      return 'refused' in outcome ? outcome : show(readTaskToEdit(app, actor, { event, square }), renderSquareTask);
    }),
    'panel-export': {
      private: true,
      async run({ app, actor }, id) {
        const panel = await readPanel(app, actor, { id });
        return 'refused' in panel ? panel : show(exportEvent(app, actor, { event: id }), renderEventExport);
      },
    },
  },
});

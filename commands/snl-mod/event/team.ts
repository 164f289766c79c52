import {
  addNewTeam,
  confirmTeam,
  findTeamBySeat,
  setTeam,
  uploadLogo,
} from '../../../src/app/events/race/manage-teams.js';
import { type Answer, type Context, defineCommand, show } from '../../../src/discord/command.js';
import { renderReceipt } from '../../../src/views/events/announcements.js';
import { renderPanelMore } from '../../../src/views/events/panel.js';
import { renderTeamForm } from '../../../src/views/events/panel-forms.js';
import { EVENT, TEAM } from '../../options.js';
import { definePanelControl, showChange, showPanelAfter } from '../../replies.js';

async function submitForm(context: Context, event: string, seat: number): Promise<Answer> {
  const { app, actor, fields, file } = context;
  const logo = file && (await uploadLogo(app, actor, file));
  if (logo && 'refused' in logo) return logo;
  const name = fields.name?.trim() ?? '';
  const options = { event, roleId: fields.role || undefined, channelId: fields.channel || undefined, logo: logo?.name };
  if (seat < 0)
    return showPanelAfter(context, event, addNewTeam(app, actor, { ...options, team: name }), renderPanelMore);
  const team = await findTeamBySeat(app, actor, event, seat);
  if ('refused' in team) return team;
  return showPanelAfter(
    context,
    event,
    setTeam(app, actor, { ...options, team: team.holder.name, rename: name || undefined }),
    renderPanelMore,
  );
}

async function askToRemove(context: Context, event: string): Promise<Answer> {
  const { app, actor, fields } = context;
  const team = await findTeamBySeat(app, actor, event, Number(fields.choice));
  if ('refused' in team) return team;
  return showPanelAfter(context, event, setTeam(app, actor, { event, team: team.holder.name, remove: true }));
}

async function removeLogo(context: Context, event: string): Promise<Answer> {
  const { app, actor, fields } = context;
  const team = await findTeamBySeat(app, actor, event, Number(fields.choice));
  if ('refused' in team) return team;
  return showPanelAfter(
    context,
    event,
    setTeam(app, actor, { event, team: team.holder.name, logo: null }),
    renderPanelMore,
  );
}

export default defineCommand({
  name: 'snl-mod event team',
  description: 'command-event-team',
  options: {
    team: { ...TEAM, description: 'option-event-team-team', required: true },
    role: { type: 'role', description: 'option-event-team-role' },
    channel: { type: 'channel', description: 'option-event-team-channel' },
    rename: { type: 'string', description: 'option-event-team-rename', max: 100 },
    remove: { type: 'boolean', description: 'option-event-team-remove' },
    event: EVENT,
  },
  run: ({ app, actor }, { role, channel, ...options }) =>
    showChange(actor, setTeam(app, actor, { ...options, roleId: role?.id, channelId: channel })),
  controls: {
    'team-ask': {
      private: true,
      run: ({ app, actor, fields }, id) =>
        show(findTeamBySeat(app, actor, id, Number(fields.choice)), ({ seat, holder }) =>
          renderTeamForm(id, seat, holder.name),
        ),
    },
    'team-form': { ...definePanelControl(submitForm), takesFiles: 'light' },
    'team-unlogo': definePanelControl(removeLogo),
    'team-remove': definePanelControl(askToRemove),
    'team-confirm': {
      private: true,
      replaces: true,
      run: ({ app, actor }, draftId) => show(confirmTeam(app, actor, draftId), renderReceipt),
    },
  },
});

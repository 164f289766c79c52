import type { Panel } from '../../app/model.js';
import { getGate } from '../../engine/decide.js';
import { makeControlId } from '../controls.js';
import { type PlainId, say } from '../language.js';
import type { Button } from '../message.js';

interface PanelAction extends Pick<Button, 'tone'> {
  readonly label: PlainId;
  id(gameId: string): string;
  offered(panel: Panel): boolean;
}

const during =
  (...phases: Panel['game']['state']['phase'][]) =>
  ({ game }: Panel) =>
    phases.includes(game.state.phase);

const inLobby = during('lobby');
const underWay = during('playing', 'paused');
const isOpen = during('lobby', 'playing', 'paused');
const hasTasks = (panel: Panel) => isOpen(panel) && panel.review !== undefined;
export const hasTeams = ({ game }: Panel): boolean => getGate(game).hasTeams === true;

export const buttonsFor = (panel: Panel, actions: readonly PanelAction[]): Button[] =>
  actions
    .filter(({ offered }) => offered(panel))
    .map(({ id, label, tone }) => ({ id: id(panel.game.id), label: say(label), tone }));

/** The panel's buttons, in order. It has room for twenty at a time. */
export const PANEL_ACTIONS: readonly PanelAction[] = [
  {
    label: 'button-panel-start',
    tone: 'success',
    offered: inLobby,
    id: (id) => makeControlId('panel-do', id, 'start'),
  },
  { label: 'button-panel-pause', offered: during('playing'), id: (id) => makeControlId('panel-ask', id, 'pause') },
  {
    label: 'button-panel-resume',
    tone: 'success',
    offered: during('paused'),
    id: (id) => makeControlId('panel-do', id, 'resume'),
  },
  {
    label: 'button-panel-queue',
    offered: (panel) => underWay(panel) && hasTasks(panel),
    id: (id) => makeControlId('panel-queue', id),
  },
  {
    label: 'button-panel-place',
    offered: (panel) => isOpen(panel) && hasTeams(panel),
    id: (id) => makeControlId('place', id),
  },
  {
    label: 'button-panel-grant',
    offered: (panel) => underWay(panel) && hasTasks(panel),
    id: (id) => makeControlId('panel-who', id, 'grant'),
  },
  { label: 'button-panel-move', offered: underWay, id: (id) => makeControlId('panel-who', id, 'move') },
  { label: 'button-panel-undo', offered: underWay, id: (id) => makeControlId('panel-who', id, 'undo') },
  {
    label: 'button-panel-task',
    offered: (panel) => underWay(panel) && hasTasks(panel),
    id: (id) => makeControlId('panel-ask', id, 'square'),
  },
  {
    label: 'button-panel-task-or-stop',
    offered: (panel) => inLobby(panel) && hasTasks(panel),
    id: (id) => makeControlId('panel-ask', id, 'square'),
  },
  { label: 'button-panel-starts', offered: inLobby, id: (id) => makeControlId('panel-ask', id, 'starts') },
  { label: 'button-panel-ends', offered: isOpen, id: (id) => makeControlId('panel-ask', id, 'ends') },
  { label: 'button-panel-standings', offered: underWay, id: (id) => makeControlId('panel-do', id, 'standings') },
  { label: 'button-panel-export', offered: () => true, id: (id) => makeControlId('panel-export', id) },
  { label: 'button-panel-more', offered: isOpen, id: (id) => makeControlId('panel-more', id) },
  { label: 'button-panel-end', tone: 'danger', offered: isOpen, id: (id) => makeControlId('panel-ask', id, 'end') },
  { label: 'button-panel-refresh', offered: isOpen, id: (id) => makeControlId('panel', id) },
];

/** Those behind More, of which there is room for five. A team gets its members from Place members. */
export const MORE_ACTIONS: readonly PanelAction[] = [
  { label: 'button-panel-add-team', offered: hasTeams, id: (id) => makeControlId('panel-ask', id, 'add-team') },
  {
    label: 'button-panel-add-member',
    offered: (panel) => !hasTeams(panel),
    id: (id) => makeControlId('panel-ask', id, 'add-member'),
  },
  { label: 'button-panel-remove-member', offered: isOpen, id: (id) => makeControlId('panel-ask', id, 'remove-member') },
  { label: 'button-panel-review', offered: hasTasks, id: (id) => makeControlId('panel-ask', id, 'review') },
  { label: 'button-panel-sheet', offered: hasTasks, id: (id) => makeControlId('panel-ask', id, 'sheet') },
  { label: 'button-panel-back', offered: isOpen, id: (id) => makeControlId('panel', id) },
];

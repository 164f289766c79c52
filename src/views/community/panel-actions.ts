import type { Panel } from '../../app/model.js';
import { isSolo } from '../../engine/game.js';
import { controlId } from '../controls.js';
import type { Button } from '../message.js';

interface PanelAction extends Omit<Button, 'id'> {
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

/** The panel's buttons, in order. It has room for twenty at a time. */
export const PANEL_ACTIONS: readonly PanelAction[] = [
  { label: 'Start now', tone: 'success', offered: inLobby, id: (id) => controlId('panel-do', id, 'start') },
  { label: 'Pause', offered: during('playing'), id: (id) => controlId('panel-ask', id, 'pause') },
  { label: 'Resume', tone: 'success', offered: during('paused'), id: (id) => controlId('panel-do', id, 'resume') },
  {
    label: 'Review queue',
    offered: (panel) => underWay(panel) && hasTasks(panel),
    id: (id) => controlId('panel-queue', id),
  },
  {
    label: 'Place members',
    offered: (panel) => hasTasks(panel) && !isSolo(panel.game.setup),
    id: (id) => controlId('place', id),
  },
  {
    label: 'Give skips or rerolls',
    offered: (panel) => underWay(panel) && hasTasks(panel),
    id: (id) => controlId('panel-who', id, 'grant'),
  },
  { label: 'Move', offered: underWay, id: (id) => controlId('panel-who', id, 'move') },
  { label: 'Undo', offered: underWay, id: (id) => controlId('panel-who', id, 'undo') },
  {
    label: 'Edit a task',
    offered: (panel) => underWay(panel) && hasTasks(panel),
    id: (id) => controlId('panel-ask', id, 'square'),
  },
  {
    label: 'Edit a task or stop',
    offered: (panel) => inLobby(panel) && hasTasks(panel),
    id: (id) => controlId('panel-ask', id, 'square'),
  },
  { label: 'Set the start', offered: inLobby, id: (id) => controlId('panel-ask', id, 'starts') },
  { label: 'Set the end', offered: isOpen, id: (id) => controlId('panel-ask', id, 'ends') },
  { label: 'Repost standings', offered: underWay, id: (id) => controlId('panel-do', id, 'standings') },
  { label: 'Export', offered: () => true, id: (id) => controlId('panel-export', id) },
  { label: 'End now', tone: 'danger', offered: isOpen, id: (id) => controlId('panel-ask', id, 'end') },
  { label: 'Refresh', offered: isOpen, id: (id) => controlId('panel', id) },
];

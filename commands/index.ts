import type { Command } from '../src/discord/command.js';
import board from './snl/board.js';
import daily from './snl/daily.js';
import forget from './snl/forget.js';
import help from './snl/help.js';
import history from './snl/history.js';
import join from './snl/join.js';
import kick from './snl/kick.js';
import leave from './snl/leave.js';
import log from './snl/log.js';
import newGame from './snl/new.js';
import odds from './snl/odds.js';
import pause from './snl/pause.js';
import pings from './snl/pings.js';
import resume from './snl/resume.js';
import roll from './snl/roll.js';
import standings from './snl/standings.js';
import start from './snl/start.js';
import stats from './snl/stats.js';
import stop from './snl/stop.js';
import submit from './snl/submit.js';
import task from './snl/task.js';
import top from './snl/top.js';
import verify from './snl/verify.js';
import boardCreate from './snl-mod/board/create.js';
import boardDelete from './snl-mod/board/delete.js';
import boardEdit from './snl-mod/board/edit.js';
import boardExport from './snl-mod/board/export.js';
import boardGenerate from './snl-mod/board/generate.js';
import boardImport from './snl-mod/board/import.js';
import boardList from './snl-mod/board/list.js';
import boardShow from './snl-mod/board/show.js';
import boardTemplate from './snl-mod/board/template.js';
import eventEnd from './snl-mod/event/end.js';
import eventExport from './snl-mod/event/export.js';
import eventGrant from './snl-mod/event/grant.js';
import eventMarathon from './snl-mod/event/marathon.js';
import eventMember from './snl-mod/event/member.js';
import eventMove from './snl-mod/event/move.js';
import eventPanel from './snl-mod/event/panel.js';
import eventPause from './snl-mod/event/pause.js';
import eventQueue from './snl-mod/event/queue.js';
import eventRace from './snl-mod/event/race.js';
import eventResume from './snl-mod/event/resume.js';
import eventReview from './snl-mod/event/review.js';
import eventSheet from './snl-mod/event/sheet.js';
import eventStandings from './snl-mod/event/standings.js';
import eventStart from './snl-mod/event/start.js';
import eventTask from './snl-mod/event/task.js';
import eventTeam from './snl-mod/event/team.js';
import eventUndo from './snl-mod/event/undo.js';
import settings from './snl-mod/settings.js';

/** In the order in which the manual lists them. */
export const COMMANDS: readonly Command[] = [
  newGame,
  join,
  roll,
  board,
  daily,
  start,
  log,
  odds,
  leave,
  stop,
  kick,
  pause,
  resume,
  pings,
  verify,
  stats,
  top,
  history,
  forget,
  standings,
  task,
  submit,
  help,
  settings,
  boardCreate,
  boardEdit,
  boardImport,
  boardTemplate,
  boardGenerate,
  boardList,
  boardShow,
  boardExport,
  boardDelete,
  eventMarathon,
  eventRace,
  eventPanel,
  eventTeam,
  eventTask,
  eventSheet,
  eventMember,
  eventMove,
  eventUndo,
  eventGrant,
  eventQueue,
  eventReview,
  eventStart,
  eventPause,
  eventResume,
  eventEnd,
  eventStandings,
  eventExport,
];
